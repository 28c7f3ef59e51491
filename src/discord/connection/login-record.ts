import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import type { APIGatewayBotInfo } from 'discord.js';
import { z } from 'zod';

// Discord resets the token at the 1,000th login in 24 hours. These two allow 776 in any 24 hours, and 976 if the record
// is lost at every start, which leaves only Discord's own count to go by.
const MOST_SAVED = 200;
const EARN_ONE_MS = 150_000;
/** Of Discord's count. One that a killed run has sent may not be in it yet. */
const NEVER_USED = 2;
/** Written in place and always at this length, so that it needs no room on a full disk. */
const RECORD_BYTES = 128;

const RESET = 'resets the token of one that uses them all';
const TOO_OFTEN = `This bot has logged in very often, as when it keeps crashing. Discord allows a bot 1,000 logins a day, and ${RESET}`;

const recordSchema = z.object({
  /** The time saved up for logins, as of `at`. */
  savedMs: z.number().nonnegative(),
  at: z.number(),
  /** How much of Discord's count has been paid for. */
  counted: z.number(),
});

type LoginRecord = z.infer<typeof recordSchema>;

export type LoginLimit = Pick<APIGatewayBotInfo, 'shards' | 'session_start_limit'>;

export interface LoginWait {
  readonly ms: number;
  readonly why: string;
}

/** Discord's time or, where a proxy leaves that out, one that setting the computer's clock does not move. */
export const loginTime = (discordsTime: number | null) => discordsTime ?? Math.round(uptime() * 1000);

function readRecord(path: string): LoginRecord | undefined {
  try {
    return recordSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

function writeRecord(path: string, record: LoginRecord): boolean {
  try {
    writeFileSync(path, JSON.stringify(record).padEnd(RECORD_BYTES), { flag: existsSync(path) ? 'r+' : 'w' });
    return true;
  } catch {
    return false;
  }
}

const usedOf = ({ session_start_limit: { total, remaining } }: LoginLimit) => total - remaining;
const isUsedUp = (limit: LoginLimit) => limit.session_start_limit.remaining < limit.shards + NEVER_USED;

/** Adds the time that has passed. A start also pays for logins that only Discord knows of, unless it waits for the reset. */
function updated(record: LoginRecord | undefined, limit: LoginLimit, now: number, isStart: boolean): LoginRecord {
  const mostMs = Math.max(MOST_SAVED, limit.shards) * EARN_ONE_MS;
  const { savedMs, at, counted } = record ?? { savedMs: mostMs, at: now, counted: 0 };
  const earnedMs = Math.min(mostMs, savedMs + Math.max(0, now - at));
  const unknown = isStart && !isUsedUp(limit) ? Math.max(0, usedOf(limit) - counted) : 0;
  // Each shard may be about to log in.
  return { savedMs: Math.max(0, earnedMs - unknown * EARN_ONE_MS), at: now, counted: usedOf(limit) + limit.shards };
}

function waitFor(count: number, { savedMs }: LoginRecord, limit: LoginLimit): LoginWait | null {
  const ms = count * EARN_ONE_MS - savedMs;
  if (!isUsedUp(limit)) return ms > 0 ? { ms, why: TOO_OFTEN } : null;
  const { remaining, reset_after } = limit.session_start_limit;
  const left = remaining === 0 ? 'no more logins' : `only ${remaining} more ${remaining === 1 ? 'login' : 'logins'}`;
  return { ms: Math.max(ms, reset_after), why: `Discord allows this bot ${left} today, and ${RESET}` };
}

/** What a start would wait for now. It changes nothing. */
export function nextLoginWait(path: string, limit: LoginLimit, now: number): LoginWait | null {
  return waitFor(limit.shards, updated(readRecord(path), limit, now, true), limit);
}

/** Records `count` logins, or else says how long they must wait. */
export type TakeLogins = (count: number, limit: LoginLimit, now: number) => LoginWait | null;

/** The record is a file of its own, which no restore takes back. With no path it lasts only for this run. */
export function openLoginRecord(path: string | undefined): TakeLogins {
  let record = path ? readRecord(path) : undefined;
  let isStart = true;
  return (count, limit, now) => {
    record = updated(record, limit, now, isStart);
    const isKept = !path || writeRecord(path, record);
    // Earlier runs could not record their logins either.
    if (isStart && !isKept) record.savedMs = 0;
    isStart = false;
    const wait = waitFor(count, record, limit);
    if (wait && !isKept && !isUsedUp(limit))
      return { ...wait, why: `${path}, which counts the bot's logins, cannot be written` };
    if (wait) return wait;
    record.savedMs -= count * EARN_ONE_MS;
    if (path) writeRecord(path, record);
    return null;
  };
}
