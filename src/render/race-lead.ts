// The table's page imports this too.

export type Course = readonly (readonly [ms: number, cardsHome: number])[];

/** The colours of the first three, on the podium and in the chart. */
const PODIUM_INKS = ['gold', 'moved', 'wrong'] as const;
const FIELD_INK = 'rule';

/** Who was ahead from each moment on, as an index of `courses`. Drawing level does not take the lead. */
export function leadChanges(courses: readonly Course[]): { ms: number; leader: number }[] {
  const home = courses.map(() => 0);
  const events = courses.flatMap((course, racer) => course.map(([ms, cards]) => ({ ms, cards, racer })));
  const changes: { ms: number; leader: number }[] = [];
  for (const { ms, cards, racer } of events.sort((one, other) => one.ms - other.ms)) {
    home[racer] = cards;
    const most = Math.max(...home);
    const last = changes.at(-1);
    if (most > (last ? home[last.leader] : 0)) changes.push({ ms, leader: home.indexOf(most) });
  }
  return changes;
}

/** A count holds until the next one, so a racer's line climbs in steps, from the start until `endMs`. */
export function stairsOf(course: Course, endMs: number): Course {
  const steps = course.flatMap(
    ([ms, cards], index): Course => [
      [ms, course[index - 1]?.[1] ?? 0],
      [ms, cards],
    ],
  );
  return [[0, 0], ...steps, [endMs, course.at(-1)?.[1] ?? 0]];
}

/** A chart stops at the last change of any count, so that one idle racer does not squeeze the race into a corner. */
export function chartLength(courses: readonly Course[], raceMs: number): number {
  return Math.max(0, ...courses.map((course) => course.at(-1)?.[0] ?? 0)) || raceMs;
}

/** Only a medal gets a colour. */
export function inkOf(racers: readonly { readonly hasMedal: boolean }[], place: number) {
  return (racers[place]?.hasMedal && PODIUM_INKS[place]) || FIELD_INK;
}

export function onPodium<Racer extends { readonly hasMedal: boolean }>(racers: readonly Racer[]): Racer[] {
  return racers.slice(0, PODIUM_INKS.length).filter(({ hasMedal }) => hasMedal);
}
