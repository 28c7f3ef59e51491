import type { GameView, Win } from '../../play/game/index.ts';
import { type Difficulty, starsFor } from '../../rules/par.ts';
import { isStandard } from '../../rules/ruleset.ts';
import { clock, type Words } from '../../words/words.ts';

export { clock };

export function difficultyName(difficulty: Difficulty, words: Words): string {
  return words.say('difficulty.name', { difficulty });
}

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

/** Whole sentences, one after another on a line. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** Discord's small grey line. */
export function footnote(text: string): string {
  return text && `-# ${text}`;
}

/** Shown in each reader's own zone: `t` the time, `f` the date and time, `R` how far off it is. */
export function moment(ms: number, style: 't' | 'f' | 'R'): string {
  return `<t:${Math.floor(ms / 1000)}:${style}>`;
}

export function mention(playerId: string): string {
  return `<@${playerId}>`;
}

/** The difficulty, or the rules where they are not the usual ones. */
export function dealKind(
  { start: { ruleset }, difficulty }: Pick<GameView, 'start' | 'difficulty'>,
  words: Words,
): string {
  if (!isStandard(ruleset)) return words.tell({ ruleset });
  return difficulty ? difficultyName(difficulty, words) : '';
}

export function starWords(moves: number, par: number | null): string {
  return par === null ? '' : '⭐'.repeat(starsFor(moves, par));
}

export function againstPar(moves: number, par: number, words: Words): string {
  if (moves === par) return words.say('par.level');
  return words.say(moves > par ? 'par.over' : 'par.under', { count: Math.abs(moves - par) });
}

/** `41 moves · 4:07 · 🏅 beat par`. */
export function winWords(win: Win, par: number | null, words: Words): string {
  return dotted(words.say('count.moves', { count: win.moves }), winDetails(win, par, words));
}

/** The time and the badges. */
export function winDetails({ moves, assisted, ms }: Win, par: number | null, words: Words): string {
  return dotted(
    clock(ms),
    par !== null && moves < par && `${BEAT_PAR} ${words.say('badge.beatPar')}`,
    assisted && `${HINTED} ${words.say('badge.assisted')}`,
  );
}

const MEDALS = ['🥇', '🥈', '🥉'];

/** Bold, as Discord would renumber a plain `3.` as a list and lose shared ranks. */
export function rankWords(rank: number): string {
  return `**${rank}.**${MEDALS[rank - 1] ? ` ${MEDALS[rank - 1]}` : ''}`;
}
