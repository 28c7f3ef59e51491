import { randomInt } from 'node:crypto';
import type { ChannelType } from 'discord-api-types/v10';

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

export interface User {
  readonly id: string;
  readonly name: string;
  readonly bot?: boolean;
  /** Has added the app to their own account, so its commands follow them to places without the bot. */
  readonly installedApp?: boolean;
  /** In the app's team, or one of its testers. */
  readonly isTester?: boolean;
  /** The language of their client, `en-US` unless set. */
  locale?: string;
  /** `name` in lower case unless set. */
  username?: string;
  /** `name` unless set. `null` is a user who has chosen none. */
  globalName?: string | null;
  /** Their privacy settings keep the bot from writing to them unasked. */
  refusesDms?: boolean;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly mentionable: boolean;
  permissions: bigint;
  /** A member can give only the roles below their highest. */
  position: number;
  /** It belongs to a bot or an integration, and nobody can give it. */
  readonly managed?: boolean;
}

export interface AutoMod {
  /** A public message or a thread's title that holds one is refused. */
  words: readonly string[];
  /** Such an answer to an interaction is made private instead. */
  hidesAnswers?: boolean;
}

/** The parts of a server, a channel and the world that permissions, messages and payloads read. */
export interface ServerState {
  readonly id: string;
  readonly name: string;
  readonly locale: string;
  readonly everyone: Role;
  readonly roles: readonly Role[];
  readonly members: ReadonlyMap<User, readonly Role[]>;
  readonly nicks: ReadonlyMap<User, string>;
  readonly channels: ReadonlySet<ChannelState>;
  readonly autoMod: AutoMod;
}

export interface ChannelState {
  readonly id: string;
  readonly name: string;
  readonly type: ChannelType;
  readonly server: ServerState | undefined;
  readonly parent: ChannelState | undefined;
  readonly recipients: readonly User[];
  readonly owner: User | undefined;
  readonly tags: readonly { readonly id: string; readonly name: string }[];
  readonly overwrites: ReadonlyMap<Role | User, { allow: bigint; deny: bigint }>;
  readonly invited: ReadonlySet<User>;
  readonly threadState: 'open' | 'archived' | 'locked';
  readonly hasBot: boolean;
  message(id: string): unknown;
}

export interface WorldState {
  readonly bot: User;
  readonly users: ReadonlyMap<string, User>;
  readonly host: string;
  now(): number;
  timedId(): string;
}
