import { CARD_NAME } from './by-name.ts';
import { ARROW } from './written-move.ts';

const NUMBER = '(\\d{1,3}(?:,\\d{3}){1,3}(?![\\da-z])|\\d{1,12}\\b)';
/**
 * `#617`, `Deal 617`, `617:`, or a number that cannot be moves, alone on the first line.
 * `1:` may start a numbered list, so it needs a long line after it with no other colon.
 */
const DEAL_NUMBER = new RegExp(
  `(?:\\b(?:deal|game|no\\.|number|freecell|solution (?:to|for)) ?#? ?|# ?)${NUMBER}|^[\\s\`*>]{0,20}(\\d{3,12}(?= ?:)|\\d\\d?(?= ?:[^:]{50,}$)|(?:\\d\\d){0,5}\\d(?= ?\\n))`,
);
/** Figures that titles have, and that could pass for moves. */
const FIGURES = new RegExp(
  [
    '\\b\\d{1,4}[ -](?:moves?|steps?|(?:free ?)?cells?(?! ?[a-d]\\b))\\b',
    '\\b\\d{1,3}(?:st|nd|rd|th)\\b',
    '\\b(?:within|par|try|attempt|version) \\d{1,3}\\b',
    '\\b(?:\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.]\\d\\d?[-/.](?:19|20)\\d\\d|(?:19|20)\\d\\d)\\b',
    '\\b\\d\\d? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\b',
    '\\b0\\.\\d\\d\\b',
  ].join('|'),
  'g',
);
const MOVE_WORDS =
  /\b(?:home|the|foundations?|col|column|free|cell|freecell|and|then|moves?|from|onto|into|empty|solution)\b/g;
const PROSE = /(?=[a-dfh]{0,40}[^\P{L}a-dfh])(?<![\p{L}\d])\p{L}{3}/u;
const BRACKETED = /[([][^()[\]\n]{1,80}[)\]]/g;
const TO = ` ?(?:${ARROW}|to)? ?(?:the )?`;
/** Any word with a digit counts, so that a mistyped first move is not skipped as part of the title. */
const FIRST_MOVE = new RegExp(
  `(?<![\\p{L}\\d])(?:\\p{L}?\\d|[a-df]${TO}(?:\\d|[a-dfh](?!\\p{L})|home|foundation|col(?:umn)? ?\\d|cell)|[a-dfh]{1,40}v?\\d)|${CARD_NAME} ?(?:on|to|in|home|goes|${ARROW})`,
  'u',
);
const SEVERAL_MOVES = new RegExp(
  `\\b[1-8a-df]${TO}[1-8a-dfh][ ,;]{0,3}[1-8a-df]${TO}[1-8a-dfh]\\b|${CARD_NAME} (?:on|to|home)`,
);

const blank = (text: string) => ' '.repeat(text.length);
const isProse = (text: string) => PROSE.test(text.replace(MOVE_WORDS, ''));

/** `(2nd try)` and `[46 moves]` are remarks, but `(3a 72)` and `(ace of spades home)` are moves. */
function withoutRemarks(text: string): string {
  return text.replace(BRACKETED, (remark) => {
    const rest = remark.replace(FIGURES, 'figure');
    return isProse(rest) && !FIRST_MOVE.test(rest) ? ' ' : remark;
  });
}

/** Parts the moves from the title above them, which a slash command leaves in front of them. */
export function splitTitle(titled: string): { deal: number | null; moves: string } {
  const named = DEAL_NUMBER.exec(titled);
  const text = withoutRemarks(titled);
  const masked = text.replace(DEAL_NUMBER, blank).replace(FIGURES, blank);
  const start = FIRST_MOVE.exec(masked)?.index ?? text.length;
  const title = text.slice(0, start);
  const hasNumber = named !== null && DEAL_NUMBER.test(title);
  const deal = hasNumber ? Number((named[1] ?? named[2]).replaceAll(',', '')) : null;
  if (!hasNumber) {
    // With no number, a title is words that a line break or a colon ends, and that are no attempt at a move.
    const heading = title.slice(0, Math.max(title.lastIndexOf('\n'), title.lastIndexOf(':')) + 1);
    const isTitle =
      (isProse(heading) || /moves?|solution/.test(heading)) &&
      !/\b(?:home|(?:club|diamond|heart|spade)s)\b/.test(heading);
    return { deal, moves: isTitle ? text.slice(heading.length) : text };
  }
  const lineEnd = text.indexOf('\n', start);
  const line = masked.slice(0, lineEnd);
  const isTitleToLineEnd =
    !/\n|: ?$/.test(title.trimStart()) &&
    /\n.*\w/.test(text.slice(lineEnd, lineEnd + 80)) &&
    isProse(line) &&
    !SEVERAL_MOVES.test(line);
  return { deal, moves: text.slice(isTitleToLineEnd ? lineEnd : start) };
}
