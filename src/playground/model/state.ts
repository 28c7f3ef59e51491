import { randomInt } from 'node:crypto';

const DISCORD_EPOCH = Date.UTC(2015, 0);
const SERIALS = 2 ** 22;

const snowflake = (time: number, serial: number) =>
  String((BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) | BigInt(serial));

export const timeOf = (id: string) => Number(BigInt(id) >> 22n) + DISCORD_EPOCH;

/** For users, servers, channels and roles: the same in every run, because the bot's database outlives the stand-in. */
export function stableIds(): () => string {
  let time = Date.UTC(2020, 0);
  return () => snowflake(time++, 0);
}

/** For messages and interactions. The random start keeps two runs apart even when their clocks agree. */
export function timedIds(now: () => number): () => string {
  let serial = randomInt(SERIALS / 2);
  return () => snowflake(now(), serial++ % SERIALS);
}
