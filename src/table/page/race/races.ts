import type { SeenRace, SeenRacer } from '../../../play/race/index.ts';
import { phrase } from '../../../rules/phrase.ts';
import type { TableRequest } from '../../server/features.ts';
import { pause } from '../connection/http.ts';
import { ask } from '../connection/server.ts';
import { CLEARED, type State, state, update, watch } from '../core/state.ts';
import { showFilm } from '../game/film.ts';
import { stepsOf } from '../game/game.ts';

const TRY_AGAIN_MS = 500;

type Step = Extract<TableRequest, { do: 'race' }>['step'];

export const serverTime = (): number => Date.now() + state.serverLeadMs;

export function youIn(race: SeenRace | undefined): SeenRacer | undefined {
  return race?.racers.find(({ isYou }) => isYou);
}

export function winnerOf({ racers }: SeenRace): SeenRacer | undefined {
  return racers.find(({ rank, finishMs }) => rank === 1 && finishMs !== null);
}

export function raceOnTable({ races, game }: State): SeenRace | undefined {
  return races.find(({ gameId }) => gameId === game?.saved.id);
}

/** The one that matters most: the player's own, then one to join, then one to watch, then a result. */
export function raceInView(now: State): SeenRace | undefined {
  const { races } = now;
  return (
    races.find((race) => youIn(race)?.isRacing) ??
    races.find(({ phase }) => phase === 'lobby') ??
    races.find(({ phase }) => phase === 'running') ??
    raceOnTable(now) ??
    races[0]
  );
}

export function showRace(race?: SeenRace): void {
  update({ dialog: { name: 'race', id: race?.id }, problem: null, picked: null });
}

/** Leaves the sheet on whichever race the player is now in. */
async function enter(request: TableRequest): Promise<void> {
  if ((await ask(() => request)) && state.dialog?.name === 'race') showRace(raceInView(state));
}

export const openRace = (terms: Omit<Extract<TableRequest, { do: 'openRace' }>, 'do'>) =>
  enter({ do: 'openRace', ...terms });
export const takeStep = ({ id }: SeenRace, step: Step) => enter({ do: 'race', id, step });

export async function playRace({ id }: Pick<SeenRace, 'id'>): Promise<boolean> {
  const answer = await ask(() => ({ do: 'race', id, step: 'play' }));
  if (answer) update({ ...CLEARED, dialog: null });
  return answer !== null;
}

export async function replayWinner({ id }: SeenRace, winner: string): Promise<void> {
  const answer = await ask(() => ({ do: 'raceReplay', id }));
  if (!answer) return;
  const steps = stepsOf(answer.start, answer.moves);
  const caption = phrase('race.replayTitle', { name: winner, count: steps.length });
  await showFilm(steps, { title: phrase('title.race'), caption });
}

/** The server gives no board before the start by its own clock, so a page that asks too soon asks again. */
async function turnAtStart(id: number, startsAt: number): Promise<void> {
  update({ countdownTo: startsAt, dialog: null });
  await pause(startsAt - serverTime());
  const isAwaited = () => state.races.some((race) => race.id === id && youIn(race)?.isRacing);
  while (isAwaited() && !state.shut && !(await playRace({ id }))) await pause(TRY_AGAIN_MS);
  update({ countdownTo: null });
}

/** Turns the table to the player's race as it starts, once, and shows the result if time runs out on their board. */
export function followRaces(): void {
  let turnedTo: number | undefined;
  watch((before) => {
    if (state.races === before.races) return;
    const own = state.races.find((race) => race.phase === 'running' && youIn(race)?.isRacing);
    if (own?.startsAt && own.id !== turnedTo) {
      turnedTo = own.id;
      const hasJustStarted = before.races.some(({ id, phase }) => id === own.id && phase === 'lobby');
      if (hasJustStarted || own.gameId === null) void turnAtStart(own.id, own.startsAt);
    }
    const [was, is] = [raceOnTable(before), raceOnTable(state)];
    const hasEnded = was?.id === is?.id && was?.phase === 'running' && is?.phase === 'ended';
    if (hasEnded && youIn(is)?.finishMs === null && !state.dialog) showRace(is);
  });
}
