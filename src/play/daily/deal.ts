import { createHmac } from 'node:crypto';
import { type DayWindow, weekdayOf, windowAfter, windowAt } from '../../dates/day.ts';
import { atomically } from '../../db/query.ts';
import { formatLine } from '../../notation/line.ts';
import { shuffledDeal } from '../../rules/deal.ts';
import { playLine } from '../../rules/line.ts';
import type { Position } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import type { Urgency } from '../../workers/workers.ts';
import { inMemory, type Play, refusal } from '../core/index.ts';
import { type Deal, saveDeal } from '../game/index.ts';
import { type Daily, latestDaily, markOpened, preparedDeal, savePreparedDeal } from './days.ts';
import { saveSolverLine } from './season/evidence.ts';

/** Monday's rating lies between the first two, Sunday's between the last two. */
const WEEKDAY_SCORES = [0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.875, 1];

/** About one shuffle in seven suits a day, so this many fail only if the solver is broken. */
const MOST_SHUFFLES = 300;

function digest(seed: string, text: string): Buffer {
  return createHmac('sha256', seed).update(text).digest();
}

/** A fair shuffle that nobody can work out without the seed. With 48 bits a card, the modulo's bias is below 2^-42. */
function dailyShuffle(seed: string, day: string, attempt: number): Position {
  return shuffledDeal((cardsLeft) => digest(seed, `${day}/${attempt}/${cardsLeft}`).readUIntBE(0, 6) % cardsLeft);
}

function seedTag({ dailySeed }: Play): string {
  return digest(dailySeed, 'tag').toString('hex', 0, 8);
}

async function solveDay(play: Play, day: string, urgency: Urgency, playerId?: string): Promise<Deal> {
  const [lowest, highest] = WEEKDAY_SCORES.slice(weekdayOf(day) - 1);
  for (let attempt = 0; attempt < MOST_SHUFFLES; attempt++) {
    const start = dailyShuffle(play.dailySeed, day, attempt);
    const atPar = await play.workers.analyse(start, 'par', urgency, playerId);
    const { rating } = atPar;
    if (!rating || rating.score < lowest || rating.score > highest) continue;
    // A day that has passed is only ever practice, so it gets a practice deal's par and spares seconds of search.
    const isPast = day < today(play).day;
    const analysis = isPast ? atPar : await play.workers.analyse(start, 'deep', urgency);
    if (analysis.verdict !== 'solved') continue;
    // What `solve` prints at its other efforts, for fair play to know again.
    const others = isPast ? [] : [atPar, await play.workers.analyse(start, 'quick', urgency)];
    return atomically(play.db, () => {
      const deal = saveDeal(play.db, start, analysis);
      for (const other of others) {
        if (other.verdict === 'solved')
          saveSolverLine(play.db, deal.id, formatLine(unwrap(playLine(start, other.moves))));
      }
      savePreparedDeal(play.db, day, deal, seedTag(play));
      return deal;
    });
  }
  throw new Error(`No shuffle suits ${day}`);
}

const beingSolved = inMemory(() => new Map<string, Promise<Deal>>());

/** Solves and stores a day's deal. Callers who ask at the same time share the work. */
export function prepareDay(play: Play, day: string, urgency: Urgency, playerId?: string): Promise<Deal> {
  const days = beingSolved(play);
  const work = days.get(day) ?? solveDay(play, day, urgency, playerId).finally(() => days.delete(day));
  days.set(day, work);
  return work;
}

/** A deal prepared from an earlier seed does not count. */
async function dealToOpen(play: Play, day: string, urgency: Urgency): Promise<Deal> {
  const prepared = preparedDeal(play.db, day);
  return prepared?.seedTag === seedTag(play) ? prepared.deal : prepareDay(play, day, urgency);
}

/** The day that is open now, whether or not its deal is ready. */
export function today(play: Play): DayWindow {
  return windowAt(play.now(), latestDaily(play), play.dailyTimezone);
}

/** The open daily. Opens the day if nothing has yet, which takes seconds only when it was not solved ahead. */
export async function todaysDaily(play: Play): Promise<Daily> {
  for (;;) {
    const latest = latestDaily(play);
    if (latest && play.now() < latest.closesAt) return latest;
    if (play.isClockInDoubt?.()) throw refusal('refusal.clockIsWrong');
    const window = today(play);
    await dealToOpen(play, window.day, 'player');
    markOpened(play.db, window);
  }
}

export async function prepareTomorrow(play: Play): Promise<void> {
  await dealToOpen(play, windowAfter(today(play), play.dailyTimezone).day, 'background');
}
