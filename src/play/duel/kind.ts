import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Actor, Play } from '../core/index.ts';
import {
  findSavedGame,
  firstMoves,
  type Game,
  type GameView,
  type Kind,
  type KindHistory,
  type Offer,
  offer,
  type SavedGame,
  type Slot,
} from '../game/index.ts';
import { pastContestKind, playAgain } from '../practice/index.ts';
import { GIVE_UP_WARNING, resumeDuel } from './board.ts';
import { type Duel, type Duellist, dealsOpenAt, duelOfGame, isOpen, type Seat, updateDuellist } from './duels.ts';
import { movesOf, openDuelsOf, saveDuel, standing, withDuellist } from './ending.ts';
import { named, rivalIn, seatOf } from './inviting.ts';
import { hasReplay, progressOf } from './report.ts';

const TITLE = phrase('title.duel');
const IS_SECRET = phrase('refusal.importIsDuel');

interface Entry {
  readonly duel: Duel;
  readonly own: Duellist;
  readonly rival: Duellist | undefined;
  /** Their moves still count. */
  readonly isPlaying: boolean;
}

/** Null where the game's duel counts for nobody. */
function entryOf(play: Play, game: SavedGame): Entry | null {
  const stored = duelOfGame(play.db, game.id);
  const duel = stored && standing(play, stored);
  if (!duel || duel.duellists.length === 0) return null;
  const own = seatOf(duel, game);
  return { duel, own, rival: rivalIn(duel, own), isPlaying: isOpen(duel) && own.finish === null };
}

function isStillOn(play: Play, game: SavedGame): boolean {
  const entry = entryOf(play, game);
  return entry !== null && isOpen(entry.duel);
}

/** Where a game's player stands in its duel. */
interface DuelView {
  /** Null where it counts for nobody. */
  readonly id: number | null;
  /** Null once it has closed. While it is an invitation, this is when that lapses. */
  readonly endsAt: number | null;
  /** The moves made now count. */
  readonly isPlaying: boolean;
  /** What is asked of the player, or what has become of them. */
  readonly standing: Phrase;
  /** How far the opponent is. It has their count only after the end. */
  readonly opponentsProgress: Phrase | null;
  /** Set where the opponent's moves can be shown. */
  readonly replaySeat: Seat | null;
}

declare module '../game/index.ts' {
  interface GameView {
    readonly duel?: DuelView;
  }
  interface Actions {
    readonly giveUp?: Offer;
  }
}

function standingOf({ own }: Entry): Phrase {
  if (own.result) return phrase('duel.yourResult', { result: own.result });
  if (own.finish === 'won') return phrase('duel.youFinished', { count: movesOf(own) });
  return phrase(own.finish ? 'duel.youGaveUp' : 'duel.aim');
}

const UNCOUNTED: DuelView = {
  id: null,
  endsAt: null,
  isPlaying: false,
  standing: phrase('duel.uncounted', { why: 'any' }),
  opponentsProgress: null,
  replaySeat: null,
};

function view(play: Play, _: Actor, game: Game, usual: GameView): GameView {
  const entry = entryOf(play, game);
  const outcome = usual.outcome && { ...usual.outcome, isOnlyFinished: entry?.own.result !== 'won' };
  if (!entry) return { ...usual, outcome, duel: UNCOUNTED };
  const { duel, own, rival, isPlaying } = entry;
  const isLateWin = outcome && own.finish !== 'won';
  return {
    ...usual,
    outcome,
    notices: isLateWin ? [...usual.notices, { says: phrase('duel.winNotCounted') }] : usual.notices,
    duel: {
      id: duel.id,
      endsAt: isOpen(duel) ? duel.dueAt : null,
      isPlaying,
      standing: standingOf(entry),
      opponentsProgress: rival ? progressOf(duel, rival) : null,
      replaySeat: rival && hasReplay(rival) ? rival.seat : null,
    },
    actions: { ...usual.actions, giveUp: isPlaying ? offer(true, null, GIVE_UP_WARNING) : undefined },
  };
}

/** The end may be written late, so the line that counts is kept move by move. */
function keepLine(play: Play, _: Actor, game: Game): void {
  const entry = entryOf(play, game);
  const line = firstMoves(game.moves, game.cursor);
  if (entry?.isPlaying && line !== entry.own.line) updateDuellist(play.db, entry.duel, { ...entry.own, line });
}

function finish(play: Play, _: Actor, game: Game): void {
  const entry = entryOf(play, game);
  if (entry?.isPlaying) saveDuel(play, entry.duel, withDuellist(entry.duel, { ...entry.own, finish: 'won' }));
}

function seatsOf(play: Play, playerId: string) {
  return openDuelsOf(play, playerId).map((duel) => ({ duel, own: seatOf(duel, { playerId }) }));
}

function opponentOf(play: Play, { duel, own }: Pick<Entry, 'duel' | 'own'>) {
  const rival = rivalIn(duel, own);
  return rival && named(play, duel, rival);
}

const secretOf = (dealId: number) => ({ dealId, why: IS_SECRET });

const DUEL_SLOT: Slot = {
  name: 'duel',
  resume: resumeDuel,
  games: (play, playerId) =>
    seatsOf(play, playerId).map(({ own }) => (own.finish === 'gaveUp' ? null : findSavedGame(play.db, own.gameId))),
  unopened: (play, playerId) =>
    seatsOf(play, playerId)
      .filter(({ own }) => own.gameId === null)
      .map((entry) => ({
        key: entry.duel.id,
        title: TITLE,
        opponent: opponentOf(play, entry),
        says: phrase('menu.games.duel', { seat: entry.own.seat }),
      })),
  secrets: (play, playerId) =>
    openDuelsOf(play, playerId).flatMap(({ dealId }) => (dealId === null ? [] : secretOf(dealId))),
  allSecrets: ({ db, now }) => dealsOpenAt(db, now()).map(secretOf),
};

const DUEL_HISTORY: KindHistory = {
  family: 'duel',
  resultOf(play, game) {
    const own = entryOf(play, game)?.own;
    if (!own) return game.best ? 'won' : 'givenUp';
    if (own.result === null) return null;
    if (own.result === 'won' || own.result === 'drawn') return 'won';
    return own.finish === 'gaveUp' || own.line === '' ? 'givenUp' : 'lost';
  },
  verdict(play, game) {
    const entry = entryOf(play, game);
    const result = entry ? entry.own.result : 'uncounted';
    return result === null || result === 'won' || result === 'lost' ? null : phrase('history.duel', { result });
  },
  barsAgain: (play, game) => (isStillOn(play, game) ? IS_SECRET : null),
  again: (play, actor, { deal }) => playAgain(play, actor, { deal, kind: 'pastDuel' }),
};

/** The board can be played on after a win or the end. Only the duellist's row stops following it. */
export const DUEL_KIND: Kind = {
  slot: DUEL_SLOT,
  history: DUEL_HISTORY,
  // Duels have a count of their own.
  inStatistics: false,
  isAnyDifficulty: true,
  title: () => TITLE,
  opponent(play, game) {
    const entry = entryOf(play, game);
    return entry ? opponentOf(play, entry) : undefined;
  },
  view,
  bars: (play, game, use) => (isStillOn(play, game) ? phrase('refusal.duelStillOn', { use }) : null),
  barsShare: (play, _, game) => (isStillOn(play, game) ? phrase('refusal.duelStillOn', { use: 'share' }) : null),
  takesResults: (play, game) => entryOf(play, game)?.isPlaying ?? true,
  lineToStudy(play, game) {
    const entry = entryOf(play, game);
    return (entry && !entry.isPlaying && entry.own.line) || null;
  },
  onOpen: keepLine,
  onWin: finish,
};

export const PAST_DUEL_KIND = pastContestKind('duel', phrase('title.pastDuel'));
