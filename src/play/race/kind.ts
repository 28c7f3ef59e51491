import { positionOf } from '../../rules/edit.ts';
import { phrase } from '../../rules/phrase.ts';
import { cardsHome } from '../../rules/position.ts';
import type { Actor, Play } from '../core/index.ts';
import { type Game, type GameView, type Kind, loadDeal, type Offer, READY, type Slot } from '../game/index.ts';
import { playLatestRace, racingGame } from './board.ts';
import { closeIfDone, isRunning, noteRaceChanged, storedRace } from './ending.ts';
import { progressOf, type Racer, racerPlaying, racersIn, ranked, saveProgress, updateRacer } from './racers.ts';
import { type Race, runningRaces } from './races.ts';

/** A racer's chart keeps one point for each of this many parts of the race, however often they undo. */
const CHART_STEPS = 600;

/** Null unless the game's race is running. */
function entryOf(play: Play, game: Game): { race: Race; racer: Racer; ms: number } | null {
  const racer = racerPlaying(play.db, game.id);
  const race = racer && storedRace(play, racer.raceId);
  if (!racer || !race || !isRunning(play, race)) return null;
  return { race, racer, ms: Math.max(0, play.now() - (race.startsAt ?? 0)) };
}

function countMove(play: Play, actor: Actor, game: Game): void {
  const entry = entryOf(play, game);
  if (!entry?.racer.isRacing || game.revision <= entry.racer.revision) return;
  const { race, racer, ms } = entry;
  const home = cardsHome(positionOf(game));
  const usedTable = racer.usedTable || Boolean(actor.isAtTable);
  updateRacer(play.db, { ...racer, revision: game.revision, moves: game.cursor, cardsHome: home, usedTable });
  if (home !== racer.cardsHome) {
    const stepOf = (at: number) => Math.floor((CHART_STEPS * at) / (race.minutes * 60_000));
    const earlier = progressOf(play.db, racer).filter(([at]) => stepOf(at) < stepOf(ms));
    saveProgress(play.db, racer, [...earlier, [ms, home]]);
  }
  if (home !== racer.cardsHome || usedTable !== racer.usedTable) noteRaceChanged(play, race.id);
}

/** The rank is given here, so that two finishes in one millisecond keep the order of their commits. */
function finish(play: Play, _: Actor, game: Game): void {
  const entry = entryOf(play, game);
  if (!entry?.racer.isRacing) return;
  const { race, racer, ms } = entry;
  const rank = 1 + Math.max(0, ...racersIn(play.db, race.id).map((other) => other.rank ?? 0));
  updateRacer(play.db, { ...racer, isRacing: false, finishMs: ms, line: game.moves, rank });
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
  readonly gaveUp: boolean;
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

function view(play: Play, _: Actor, game: Game, usual: GameView): GameView {
  const racer = racerPlaying(play.db, game.id);
  if (!racer) return usual;
  const race = storedRace(play, racer.raceId);
  const all = ranked(racersIn(play.db, race.id));
  const [{ rank, finishMs, gaveUp, isRacing }] = all.filter(({ seat }) => seat === racer.seat);
  const bestRival = all.find(({ seat }) => seat !== racer.seat)?.cardsHome ?? null;
  const isOver = !isRunning(play, race);
  return {
    ...usual,
    race: {
      id: race.id,
      endsAt: race.dueAt,
      isOver,
      rank,
      racers: Math.max(rank, all.length),
      finishMs,
      gaveUp,
      bestRival,
    },
    actions: { ...usual.actions, giveUp: isRacing && !isOver ? READY : undefined },
  };
}

const RACE_SLOT: Slot = {
  name: 'race',
  resume: playLatestRace,
  games: (play, playerId) => [racingGame(play, playerId)],
  secrets: async ({ db, now }) =>
    runningRaces(db, now()).flatMap(({ dealId }) =>
      dealId === null ? [] : [{ deal: loadDeal(db, dealId), why: phrase('refusal.importIsRace') }],
    ),
};

/** The board can be played on after the finish or the end. Only the racer's row stops following it. */
export const RACE_KIND: Kind = {
  slot: RACE_SLOT,
  // Races have a count of their own, and running out of time is no lost deal.
  inStatistics: false,
  isAnyDifficulty: true,
  title: () => phrase('title.race'),
  view,
  bars: (play, game, use) => entryOf(play, game) && phrase('refusal.raceStillOn', { use }),
  lineToStudy: (play, game) => racerPlaying(play.db, game.id)?.line ?? null,
  onOpen: countMove,
  onWin: finish,
};
