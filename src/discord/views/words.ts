import { counted } from '../../rules/counted.ts';
import type { Difficulty } from '../../rules/par.ts';
import { starsFor } from '../../rules/par.ts';
import { isStandard, rulesetName } from '../../rules/ruleset.ts';
import type { Deal } from '../../store/deals.ts';
import type { Win } from '../../store/games.ts';

export const DIFFICULTY_NAMES: Record<Difficulty, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const BEAT_PAR = '🏅';
export const HINTED = '💡';

/** Keeps text that quotes a user from formatting, linking or mentioning. */
export function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\*_~`|<[]|:(?=[\w/])|^[#>-]/g, '\\$&')
    .replaceAll('@', '@\u200b');
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Discord's small grey line. */
export function footnote(text: string): string {
  return text && `-# ${text}`;
}

const LIST = new Intl.ListFormat('en-GB');

export function listed(items: readonly string[]): string {
  return LIST.format(items);
}

/** `4:07`, `1:02:03`. */
export function clock(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const two = (value: number) => String(Math.floor(value) % 60).padStart(2, '0');
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** Shown in each reader's own zone: `t` the time, `f` the date and time, `R` how far off it is. */
export function moment(ms: number, style: 't' | 'f' | 'R'): string {
  return `<t:${Math.floor(ms / 1000)}:${style}>`;
}

export function mention(playerId: string): string {
  return `<@${playerId}>`;
}

/** The difficulty, or the rules where they are not the usual ones. */
export function dealKind({ start, difficulty }: Deal): string {
  if (!isStandard(start.ruleset)) return rulesetName(start.ruleset);
  return difficulty ? DIFFICULTY_NAMES[difficulty] : '';
}

export function starWords(moves: number, par: number | null): string {
  return par === null ? '' : '⭐'.repeat(starsFor(moves, par));
}

export function againstPar(moves: number, par: number): string {
  if (moves === par) return 'level with par';
  return moves > par ? `${moves - par} over par` : `${par - moves} under par`;
}

/** `41 moves · 4:07 · 🏅 beat par`. */
export function winWords({ moves, assisted, ms }: Win, par: number | null): string {
  return dotted(
    counted(moves, 'move'),
    clock(ms),
    par !== null && moves < par && `${BEAT_PAR} beat par`,
    assisted && `${HINTED} assisted`,
  );
}

const MEDALS = ['🥇', '🥈', '🥉'];

/** Bold, as Discord would renumber a plain `3.` as a list and lose shared ranks. */
export function rankWords(rank: number): string {
  return `**${rank}.**${MEDALS[rank - 1] ? ` ${MEDALS[rank - 1]}` : ''}`;
}

export function verdictWords({ verdict, par }: Deal): string {
  if (verdict === 'impossible') return 'This board is proved impossible: it cannot be won.';
  if (par === null) return 'I could not tell whether this board can be won.';
  return `This board can be won: the solver did it in ${counted(par, 'move')}.`;
}
