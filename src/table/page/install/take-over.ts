import { computed, effect, signal } from '@preact/signals';
import { type Release, ROUTES } from '../../protocol.ts';
import { fetchJson } from '../connection/http.ts';
import { sheet } from '../core/sheet.tsx';
import {
  amendable,
  awaited,
  connection,
  news,
  onChange,
  picked,
  problem,
  races,
  shownHint,
  shownReview,
  whyClosed,
} from '../core/state.ts';
import { keep, recall } from '../core/storage.ts';
import { youIn } from '../race/races.ts';
import { isIdleFor, isVisible } from './idle.ts';
import { RELEASE } from './release.ts';

const LULL_MS = 2000;

/** What a reload would take from the player. Their moves are stored, sent or not. */
const isBusy = computed(
  () =>
    [sheet, shownReview, shownHint, picked, amendable, awaited, news, problem].some(({ value }) => value !== null) ||
    races.value.some((race) => youIn(race)?.isRacing),
);

/** Once for each release, as the old page may come back from a cache. Never where storage is denied, with the moves. */
function reloadFor(release: string): void {
  if (recall('reloadedFor') === release) return;
  keep('reloadedFor', release);
  if (recall('reloadedFor')) location.reload();
}

/** A new release restarts the server, so each new connection asks which one it serves. The page then waits for a lull. */
export function takeNewReleases(): void {
  const served = signal(RELEASE);
  const isLull = isIdleFor(LULL_MS);
  const isOutdated = computed(() => whyClosed.value === 'outdated');
  const hasReachedServer = computed(() => connection.value === 'up' || isOutdated.value);
  onChange(hasReachedServer, async (has) => {
    if (has) served.value = (await fetchJson<Release>(ROUTES.release))?.release ?? RELEASE;
  });
  effect(() => {
    if (served.value === RELEASE || !hasReachedServer.value) return;
    if (isOutdated.value || (!isBusy.value && (isLull.value || !isVisible.value))) reloadFor(served.value);
  });
}
