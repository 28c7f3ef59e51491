import type { GameView, Win } from '../../play/game/index.ts';
import type { Difficulty, Stars } from '../../rules/par.ts';
import { isStandard } from '../../rules/ruleset.ts';
import { clock, dotted, type Part, type Words } from '../../words/words.ts';

export const BEAT_PAR = '🏅';
export const HINTED = '💡';

/** Keeps text that quotes a user from formatting, linking or mentioning. */
export function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\*_~`|<[]|:(?=[\w/])|^[#>-]/g, '\\$&')
    .replaceAll('@', '@\u200b');
}

export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Discord's small grey line. */
export function footnote(text: string): string {
  return text && `-# ${text}`;
}

/** Shown in each reader's own zone: `t` the time, `d` the date, `f` the date and time, `R` how far off it is. */
export function moment(ms: number, style: 't' | 'd' | 'f' | 'R'): string {
  return `<t:${Math.floor(ms / 1000)}:${style}>`;
}

export function mention(playerId: string): string {
  return `<@${playerId}>`;
}

export function difficultyName(difficulty: Difficulty, words: Words): string {
  return words.say('difficulty.name', { difficulty });
}

/** The difficulty, or the rules where they are not the usual ones. */
export function dealKind(
  { start: { ruleset }, difficulty }: Pick<GameView, 'start' | 'difficulty'>,
  words: Words,
): string {
  if (!isStandard(ruleset)) return words.tell({ ruleset });
  return difficulty ? difficultyName(difficulty, words) : '';
}

export function parLabel(par: number | null, words: Words): Part {
  return par !== null && words.say('label.par', { par });
}

export function bestLabel({ bestOnDeal: moves }: GameView, words: Words): Part {
  return moves !== null && words.say('label.best', { moves });
}

export function starWords(stars: Stars | null): string {
  return '⭐'.repeat(stars ?? 0);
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
