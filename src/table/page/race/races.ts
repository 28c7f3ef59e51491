import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { phrase } from '../../../rules/phrase.ts';
import type { SeenRace, SeenRacer } from '../../protocol.ts';
import type { TableRequest } from '../../server/features.ts';
import { pause } from '../connection/http.ts';
import { ask, openGame } from '../connection/server.ts';
import { serverTime } from '../core/server-time.ts';
import { sheet } from '../core/sheet.tsx';
import { onChange, races, shownGame, whyClosed } from '../core/state.ts';
import { stepsOf } from '../game/game.ts';
import { showReplay } from '../help/review.tsx';

const TRY_AGAIN_MS = 500;

export interface OnRace {
  readonly race: SeenRace;
}

/** The start of the player's race, until its board has come. */
export const countdownTo = signal<number | null>(null);
export const raceInSheet = signal<number | undefined>(undefined);

/** Whole seconds until a time by the server's clock. Only the caller is drawn again as they pass. */
export function useSecondsTo(time: number): number {
  const [, setTick] = useState(0);
  const leftMs = Math.max(0, time - serverTime());
  useEffect(() => {
    const timer = leftMs > 0 ? setTimeout(() => setTick((tick) => tick + 1), leftMs % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / 1000);
}

export function youIn(race: SeenRace | undefined): SeenRacer | undefined {
  return race?.racers.find(({ isYou }) => isYou);
}

export function winnerOf({ racers }: SeenRace): SeenRacer | undefined {
  return racers.find(({ isWinner }) => isWinner);
}

export function raceOnTable(among = races.value): SeenRace | undefined {
  return among.find(({ gameId }) => gameId === shownGame.value?.saved.id);
}

/** The one that matters most: the player's own, then one to join, then one to watch, then a result. */
export function raceInView(): SeenRace | undefined {
  const all = races.value;
  return (
    all.find((race) => youIn(race)?.isRacing) ??
    all.find(({ phase }) => phase === 'lobby') ??
    all.find(({ phase }) => phase === 'running') ??
    raceOnTable() ??
    all[0]
  );
}

/** Leaves the sheet on whichever race the player is now in. */
export async function enterRace(request: TableRequest<'openRace' | 'race' | 'giveUp'>): Promise<void> {
  if (await ask(() => request)) raceInSheet.value = raceInView()?.id;
}

export const takeStep = ({ id }: SeenRace, step: TableRequest<'race'>['step']) => enterRace({ do: 'race', id, step });
export const giveUp = ({ id }: SeenRace) => enterRace({ do: 'giveUp', id, consented: true });

export const playRace = (id: number) => openGame({ do: 'race', id, step: 'play' });

export async function replayWinner({ id }: SeenRace, winner: string): Promise<void> {
  const answer = await ask(() => ({ do: 'raceReplay', id }));
  if (!answer) return;
  const steps = stepsOf(answer.start, answer.moves);
  const caption = phrase('race.replayTitle', { name: winner, count: steps.length });
  await showReplay(steps, { title: phrase('title.race'), caption });
}

/** The server gives no board before the start by its own clock, so a page that asks too soon asks again. */
async function turnAtStart(id: number, startsAt: number): Promise<void> {
  countdownTo.value = startsAt;
  sheet.value = null;
  await pause(startsAt - serverTime());
  const isAwaited = () => races.value.some((race) => race.id === id && youIn(race)?.isRacing);
  while (isAwaited() && !whyClosed.value && !(await playRace(id))) await pause(TRY_AGAIN_MS);
  countdownTo.value = null;
}

/** Turns the table to the player's race as it starts, once, and shows the result if time runs out on their board. */
export function followRaces(showResult: (race?: SeenRace) => void): void {
  let turnedTo: number | undefined;
  onChange(races, (now, before) => {
    const own = now.find((race) => race.phase === 'running' && youIn(race)?.isRacing);
    if (own?.startsAt && own.id !== turnedTo) {
      turnedTo = own.id;
      const hasJustStarted = before.some(({ id, phase }) => id === own.id && phase === 'lobby');
      if (hasJustStarted || own.gameId === null) void turnAtStart(own.id, own.startsAt);
    }
    const [was, is] = [raceOnTable(before), raceOnTable(now)];
    const hasEnded = was?.id === is?.id && was?.phase === 'running' && is?.phase === 'ended';

    if (hasEnded && youIn(is)?.finishMs === null && !sheet.value) showResult(is);
  });
}
