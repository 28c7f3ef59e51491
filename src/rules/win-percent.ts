/** To the nearest whole number, but 100 only if every game was won and 0 only if none was. Null with no games. */
export function winPercent(wins: number, games: number): number | null {
  if (games === 0) return null;
  if (wins === 0) return 0;
  return wins === games ? 100 : Math.min(99, Math.max(1, Math.round((100 * wins) / games)));
}
