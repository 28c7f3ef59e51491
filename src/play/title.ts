import type { SavedGame } from '../store/games.ts';
import { dayLabel } from './day.ts';

export function gameTitle({ kind, day, deal }: Pick<SavedGame, 'kind' | 'day' | 'deal'>): string {
  if (day !== null) return `${kind === 'daily' ? 'Daily' : 'Past daily'} · ${dayLabel(day)}`;
  return deal.number === null ? 'Imported board' : `Deal ${deal.number}`;
}
