import { positionOf } from '../../rules/edit.ts';
import { phrase } from '../../rules/phrase.ts';
import { cardsHome } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import { clock } from '../../words/words.ts';
import type { Actor, Play } from '../core/index.ts';
import {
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
import { awaitedBoard, playLatestRace, racingGame, stopAwaitingBoard } from './board.ts';
import { afterOutage, extraAfterMove, isCalledOff, isRunning, timeOf } from './clock.ts';
import { closeIfDone, noteRaceChanged, storedRace } from './ending.ts';
import { GIVE_UP_WARNING } from './lobby.ts';
import {
  finishedFirst,
  progressOf,
  type Racer,
  type Ranked,
  racerPlaying,
  racersIn,
  ranked,
  saveProgress,
  updateRacer,
  winnerOf,
} from './racers.ts';
import { type Race, runningRaces } from './races.ts';

/** A racer's chart keeps one point for each of this many parts of the race, however often they undo. */
const CHART_STEPS = 600;

/** Null unless the game's race is running. */
function entryOf(play: Play, game: SavedGame): { race: Race; racer: Racer } | null {
  const racer = racerPlaying(play.db, game.id);
  const race = racer && storedRace(play, racer.raceId);
  return racer && race && isRunning(play, race) ? { race, racer } : null;
}

function countMove(play: Play, actor: Actor, game: Game): void {
  const entry = entryOf(play, game);
  if (!entry?.racer.isRacing || game.revision <= entry.racer.revision) return;
  const { race, racer } = entry;
  const extraMs = extraAfterMove(play, race, racer);
  const ms = timeOf(play, race, { extraMs });
  const home = cardsHome(positionOf(game));
  const usedTable = racer.usedTable || Boolean(actor.isAtTable);
  updateRacer(play.db, { ...racer, revision: game.revision, moves: game.cursor, cardsHome: home, usedTable, extraMs });
  if (home !== racer.cardsHome) {
    const stepOf = (at: number) => Math.floor((CHART_STEPS * at) / (race.minutes * 60_000));
    const earlier = progressOf(play.db, racer).filter(([at]) => stepOf(at) < stepOf(ms));
    saveProgress(play.db, racer, [...earlier, [ms, home]]);
  }
  if (home !== racer.cardsHome || usedTable !== racer.usedTable) noteRaceChanged(play, race.id);
}

function finish(play: Play, _: Actor, game: Game): void {
  const entry = entryOf(play, game);
  if (!entry?.racer.isRacing) return;
  const { race, racer } = entry;
  // A place that has been given is final, so no later finish has a better time.
  const placed = racersIn(play.db, race.id).flatMap(({ rank, finishMs }) => (rank === null ? [] : (finishMs ?? [])));
  const finishMs = Math.max(timeOf(play, race, racer), ...placed);
  updateRacer(play.db, { ...racer, isRacing: false, finishMs, line: game.moves });
  closeIfDone(play, race);
}

/** Where a game's player stands in its race. */
interface RaceView {
  readonly id: number;
  readonly endsAt: number;
  readonly isOver: boolean;
  readonly rank: number;
  readonly racers: number;
  readonly finishMs: number | null;
  /** The rank is final. */
  readonly isPlaced: boolean;
  /** What has become of them. Null while they race. */
  readonly result: Phrase | null;
  /** The cards that the best of the others has home. */
  readonly bestRival: number | null;
}

declare module '../game/index.ts' {
  interface GameView {
    readonly race?: RaceView;
  }
  interface Actions {
    readonly giveUp?: Offer;
  }
}

function resultOf(race: Race, { rank, isPlaced, finishMs, gaveUp }: Ranked, isOver: boolean): Phrase | null {
  if (finishMs !== null) {
    const time = clock(finishMs);
    return isPlaced ? phrase('race.youFinished', { rank, time }) : phrase('race.placeAwaited', { time });
  }
  if (isOver) return phrase(isCalledOff(race) ? 'race.calledOff' : 'race.overForYou');
  return gaveUp ? phrase('race.youGaveUp') : null;
}

function view(play: Play, _: Actor, game: Game, usual: GameView): GameView {
  const racer = racerPlaying(play.db, game.id);
  if (!racer) return usual;
  const race = storedRace(play, racer.raceId);
  const all = ranked(racersIn(play.db, race.id));
  const [own] = all.filter(({ seat }) => seat === racer.seat);
  const { rank, finishMs, isPlaced, isRacing } = own;
  const bestRival = all.find(({ seat }) => seat !== racer.seat)?.cardsHome ?? null;
  const isOver = !isRunning(play, race);
  return {
    ...usual,
    outcome: usual.outcome && {
      ...usual.outcome,
      ms: finishMs ?? usual.outcome.ms,
      isOnlyFinished: winnerOf(all) !== own,
    },
    race: {
      id: race.id,
      endsAt: race.dueAt,
      isOver,
      rank,
      racers: Math.max(rank, all.length),
      finishMs,
      isPlaced,
      result: resultOf(race, own, isOver),
      bestRival,
    },
    actions: { ...usual.actions, giveUp: isRacing && !isOver ? offer(true, null, GIVE_UP_WARNING) : undefined },
  };
}

const RACE_SLOT: Slot = {
  name: 'race',
  resume: playLatestRace,
  awaited: awaitedBoard,
  onAnyOpen: stopAwaitingBoard,
  games: (play, playerId) => [racingGame(play, playerId)],
  secrets: (play) =>
    runningRaces(play.db)
      .filter((race) => isRunning(play, afterOutage(play, race)))
      .flatMap(({ dealId }) => (dealId === null ? [] : [{ dealId, why: phrase('refusal.importIsRace') }])),
};

const RACE_HISTORY: KindHistory = {
  family: 'race',
  resultOf(play, game) {
    const racer = racerPlaying(play.db, game.id);
    if (!racer || racer.gaveUp) return entryOf(play, game) ? null : 'givenUp';
    if (racer.rank === null) return storedRace(play, racer.raceId).phase === 'running' ? null : 'givenUp';
    if (finishedFirst(racer)) return 'won';
    return game.moves === '' ? 'givenUp' : 'lost';
  },
  verdict({ db }, game) {
    const racer = racerPlaying(db, game.id);
    if (!racer?.rank || racer.gaveUp || finishedFirst(racer)) return null;
    return phrase('history.place', { rank: racer.rank });
  },
  barsAgain: (play, game) => entryOf(play, game) && phrase('refusal.importIsRace'),
  again: (play, actor, { deal }) => playAgain(play, actor, { deal, kind: 'pastRace' }),
};

/** The board can be played on after the finish or the end. Only the racer's row stops following it. */
export const RACE_KIND: Kind = {
  slot: RACE_SLOT,
  history: RACE_HISTORY,
  // Races have a count of their own, and running out of time is no lost deal.
  inStatistics: false,
  isAnyDifficulty: true,
  isTimed: true,
  title: () => phrase('title.race'),
  view,
  bars: (play, game, use) => entryOf(play, game) && phrase('refusal.raceStillOn', { use }),
  lineToStudy: (play, game) => racerPlaying(play.db, game.id)?.line ?? null,
  onOpen: countMove,
  onWin: finish,
};

export const PAST_RACE_KIND = pastContestKind('race', phrase('title.pastRace'));
