import { onTestFinished } from 'vitest';
import type { Actor } from '../../src/play/core/context.ts';
import { Refusal } from '../../src/play/core/refusal.ts';
import { enterDaily, recordDailyWin } from '../../src/play/daily/scoring.ts';
import { saveDeal } from '../../src/play/game/deals.ts';
import { beginRequest, createPlay } from '../../src/play/index.ts';
import { ensurePlayer } from '../../src/play/player/players.ts';
import { startPractice } from '../../src/play/practice/practice.ts';
import type { Position } from '../../src/rules/position.ts';
import { emptyDatabase } from './database.ts';
import { thriftyWorkers } from './workers.ts';

export const ACTOR: Actor = { playerId: '1', guildId: null, venueId: '2' };

/** `play` with no solver, and whatever else is given. */
export function playWith(options) {
  return createPlay({
    workers: null,
    now: () => 0,
    random: () => 0,
    dailyTimezone: 'UTC',
    dailySeed: 'seed',
    ...options,
  });
}

/** `play` on a world's database and clock, beside the bot's own. */
export const playOf = ({ db, now }) => playWith({ db, now });

/** Property tests start thousands of games, which all go in here. */
const sharedDatabase = emptyDatabase();

/** A game from any position, with no Discord and no solver. */
export function playFrom(start: Position) {
  const play = playWith({ db: sharedDatabase.db });
  const deal = saveDeal(play.db, start, { verdict: 'unknown' });
  return { play, game: startPractice(play, ACTOR, { deal, kind: 'import' }).game };
}

/** `get` gives a command's value or throws its refusal. `ask` gives either. */
export function requestsOf(play, actor) {
  const get = (command) => beginRequest(play, actor).perform(command);
  const ask = (command) =>
    get(command).then(
      (value) => ({ ok: true, value }),
      (error) => (error instanceof Refusal ? { ok: false, refusal: error } : Promise.reject(error)),
    );
  return { actor, ask, get };
}

/** `play` alone on a controlled clock, with two players of one server. */
export function startPlay(options = {}) {
  const clock = { time: Date.parse('2026-03-04T12:00:00Z') };
  const { db, close } = emptyDatabase();
  onTestFinished(close);
  const play = playWith({
    db,
    workers: thriftyWorkers,
    now: () => clock.time,
    dailySeed: 'a seed for tests',
    ...options,
  });
  const [ann, bob] = ['Ann', 'Bob'].map((name, index) => {
    const actor = { playerId: String(index + 1), guildId: '10', venueId: '10', name };
    return requestsOf(play, actor);
  });
  return { play, clock, ann, bob };
}

/** Scores wins of the open daily for many players with the longest of ids, without playing each game out. */
export function crowdWins(club, count: number, movesOf: (index: number) => number, assisted = false): void {
  const play = playOf(club);
  const { day, deal } = club.daily();
  for (let index = 0; index < count; index++) {
    const attempt = { playerId: String(18_000_000_000_000_000_000n + BigInt(index)), deal };
    club.server.join(club.discord.addUser(`Player ${index}`, { id: attempt.playerId }));
    ensurePlayer(club.db, attempt.playerId);
    enterDaily(play, club.server.id, day, attempt);
    recordDailyWin(play, day, attempt, { moves: movesOf(index), assisted, ms: 23 * 3_600_000, line: deal.solution });
  }
}
