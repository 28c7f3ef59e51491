import { addDays } from '../../dates/day.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Actor, Play } from '../core/index.ts';
import {
  type Game,
  type GameView,
  type Kind,
  type Notice,
  openGame,
  rewound,
  type SavedGame,
  type Slot,
  turnTo,
} from '../game/index.ts';
import { loadPlayer } from '../player/index.ts';
import { PRACTICE_KIND, playAgain, practiceOffers } from '../practice/index.ts';
import { attemptAt, DailyClosed, lateAttempt, playToday } from './attempt.ts';
import { closeOf, dailyGameId, preparedDeal } from './days.ts';
import { today, todaysDaily } from './deal.ts';
import { GRACE_MS, isAtStake, type Phase, phaseOf, spoilerOf } from './phase.ts';
import { findResult, wasWonLate } from './results.ts';
import { enterDaily, recordDailyWin } from './scoring.ts';
import { noteBulk, noteUndo } from './season/attempt-notes.ts';
import { recordEvidence } from './season/evidence.ts';
import { isWinStruck } from './season/rulings.ts';
import { standingOf } from './standings.ts';
import { streakOn } from './streaks.ts';

interface DailyView {
  readonly day: string;
  /** In `grace` a first win still earns the crown, but no rank. */
  readonly phase: Phase;
  readonly closesAt: number;
  /** From then on it takes no move. */
  readonly endsAt: number;
  /** Whether a shorter win would still take the place of this one. */
  readonly mayImprove: boolean;
}

declare module '../game/index.ts' {
  interface GameView {
    readonly daily?: DailyView;
  }
}

function dayOf({ id, day }: SavedGame): string {
  if (day === null) throw new Error(`Daily game ${id} has no day`);
  return day;
}

function isStruck(play: Play, guildId: string | null, game: Game): boolean {
  return guildId !== null && isWinStruck(play, { guildId, day: dayOf(game), playerId: game.playerId });
}

function deadline({ best }: Game, { phase, closesAt, endsAt }: DailyView): Notice {
  if (phase === 'open') return { says: phrase('board.closes', { fromNow: '' }), at: closesAt };
  if (best) return { says: phrase('board.closedResultStands') };
  return { says: phrase('board.closedCrownOpen', { time: '' }), at: endsAt };
}

/** What a win is worth in this server's standings. */
function rankNote(play: Play, { guildId }: Actor, game: Game, { day, phase }: DailyView): Phrase | null {
  const standing = guildId === null ? null : standingOf(play, guildId, { span: 'day', day }, game.playerId);
  if (standing) return phrase(phase === 'open' ? 'win.rankSoFar' : 'win.finalRank', { rank: standing.rank });
  if (isStruck(play, guildId, game)) return phrase('standings.yourWinIsStruck');
  if (phase === 'open') return guildId === null ? phrase('win.outsideServer') : null;
  return phrase(wasWonLate(play.db, game.playerId, day) ? 'win.afterClose' : 'board.closedResultStands');
}

function view(play: Play, actor: Actor, game: Game, usual: GameView): GameView {
  const day = dayOf(game);
  const phase = phaseOf(play, day);
  const closesAt = closeOf(play, day);
  const daily = { day, phase, closesAt, endsAt: closesAt + GRACE_MS, mayImprove: phase === 'open' };
  const rank = usual.outcome && rankNote(play, actor, game, daily);
  const own = usual.outcome ? (rank ? [{ says: rank }] : []) : [deadline(game, daily)];
  return {
    ...usual,
    daily,
    notices: [...usual.notices, ...own],
    actions: { ...usual.actions, ...practiceOffers(play, usual) },
  };
}

const DAILY_SLOT: Slot = {
  name: 'daily',
  resume(play, actor) {
    const { playerId } = actor;
    const late = lateAttempt(play, playerId);
    const begunToday = dailyGameId(play.db, playerId, today(play).day) !== null;
    const isExpected = late && (!begunToday || late.id === loadPlayer(play.db, playerId).currentGame);
    return isExpected ? openGame(play, actor, late) : playToday(play, actor);
  },
  games: (play, playerId) => [attemptAt(play, playerId, today(play).day), lateAttempt(play, playerId)],
  secrets(play, playerId) {
    const { day } = today(play);
    const yesterday = addDays(day, -1);
    return (isAtStake(play, playerId, yesterday) ? [day, yesterday] : [day])
      .flatMap((each) => preparedDeal(play.db, each) ?? [])
      .map(({ deal }) => ({ dealId: deal.id, why: phrase('refusal.importIsDaily') }));
  },
  prepareSecrets: todaysDaily,
};

export const DAILY_KIND: Kind = {
  slot: DAILY_SLOT,
  history: {
    family: 'daily',
    resultOf: (play, game) => (game.best ? 'won' : phaseOf(play, dayOf(game)) === 'closed' ? 'givenUp' : null),
    again(play, actor, game) {
      const { deal, day, playerId } = game;
      if (!isAtStake(play, playerId, dayOf(game))) return playAgain(play, actor, { deal, kind: 'past', day });
      return turnTo(play, actor, rewound(play, actor, game));
    },
  },
  inStatistics: true,
  title: (_, game) => phrase('title.daily', { day: { day: dayOf(game) } }),
  view,
  bars: (play, game, use) => (use === 'hint' ? null : spoilerOf(play, game.playerId, dayOf(game), use)),
  rankAtStake: (play, game) => (phaseOf(play, dayOf(game)) === 'open' ? phrase('table.hintCosts') : null),
  ended: (play, game) => (phaseOf(play, dayOf(game)) === 'closed' ? new DailyClosed(dayOf(game)) : null),
  takesResults: (play, game) => isAtStake(play, game.playerId, dayOf(game)),
  streak: (play, game) => streakOn(play, game.playerId, dayOf(game)),
  // Its best win, wherever a try at a shorter line left the board.
  lineToStudy: (play, game) => findResult(play.db, game.playerId, dayOf(game))?.line ?? null,
  barsShare: (play, { venueId }, game) => (isStruck(play, venueId, game) ? phrase('refusal.struckCannotShare') : null),
  onOpen(play, { guildId, isCatchingUp }, game) {
    // It counts in the servers where it was opened, and moves that are caught up with may come from another.
    if (guildId !== null && !isCatchingUp) enterDaily(play, guildId, dayOf(game), game);
  },
  onWin(play, _, game, win) {
    const day = dayOf(game);
    if (recordDailyWin(play, day, game, { ...win, line: game.moves })) recordEvidence(play, day, game, win);
  },
  onUndo: noteUndo,
  onBulk: noteBulk,
};

/** A day's deal, played as practice after its close. */
export const PAST_KIND: Kind = {
  ...PRACTICE_KIND,
  history: { ...PRACTICE_KIND.history, family: 'daily' },
  title: (_, game) => phrase('title.past', { day: { day: dayOf(game) } }),
};
