import { CARD } from './words.ts';

export type Label = 'foundations' | 'cells' | 'rules' | 'moves';

/** What the writer of a board meant as one line. */
export interface Line {
  /** Where to find it, counting from 1. Lines that were run together share a number. */
  readonly number: number;
  readonly label: Label | null;
  /** How it was marked as a column, if it was: `:`, `3.`, `Column 3:`. */
  readonly marker: string;
  readonly text: string;
  /** Where a labelled line's text starts in the line as written. */
  readonly at?: number;
  /** The spaces and quotation marks that the line as written starts with. */
  readonly indent?: number;
}

/** Titles use the looser names too, so those are labels only in front of something that fits them. */
const ENTRY_FOLLOWS = `(?=[\\s,;"|[]*(?:${CARD}\\b|[CDHS]-|[-_]{1,3}(?:\\s|$)))`;
const LABELS: Record<Label, string> = {
  foundations: `(?:foundations?|founds) ?[:=]|(?:home ?:|foundations\\b)${ENTRY_FOLLOWS}`,
  cells: `(?:free[ -]?cells|fc) ?[:=]|(?:(?:free ?cell|cells?|reserve) ?:|free ?cells\\b)${ENTRY_FOLLOWS}`,
  rules: 'rules ?:',
  moves: '(?:moves|solution) ?:',
};
const LABEL = new RegExp(`\\b(${Object.values(LABELS).join('|')})`, 'i');

const LINE_NAME = '(?:column|col|stack|cascade|pile|tableau|row)[ _.]?#?';
const NUMBERED = `${LINE_NAME}\\d\\d?\\b ?[:.)]?|${LINE_NAME}:|c?\\d\\d? ?[:.)](?!\\d\\d?\\b)`;
const LEADING_MARKER = new RegExp(`^[\\s"'\`>|,;*-]*(:|${NUMBERED}|\\d\\d?(?=[\\s,;|"]+${CARD}\\b))`, 'i');
const NUMBER_WITHIN = new RegExp(`(?<![\\w#-])(?=${NUMBERED})(?<!${LINE_NAME})`, 'gi');
const COLON_WITHIN = new RegExp(`(?=:)(?<=^|\\W|\\b${CARD})`, 'gi');
const HAS_A_CARD = new RegExp(`\\b${CARD}`, 'i');
/** Fewer than this in one line are more likely the punctuation of a title. */
const MARKERS_OF_A_JOINED_BOARD = 3;

/** A wider gap is a slot left blank, and then nothing shows where the top line ends. */
const FOUR_SLOTS = `(?: {0,3}(?:${CARD}|--?)(?= )){4}`;
const SCREEN_TOP = new RegExp(`\\b(a +b +c +d(?: +[CDHS]){4})(${FOUR_SLOTS} *${FOUR_SLOTS}) +`, 'i');
const RULER = /(?:^| )(1 +2 +3 +4 +5 +6 +7 +8)(?: |$)/;

/** Gives a screen copy in one line the line breaks around its labels again. */
function withScreenBreaks(text: string): string {
  return text.trim().includes('\n') ? text : text.replace(SCREEN_TOP, '\n$1\n$2\n').replace(RULER, '\n$1\n');
}

/** Splits at line breaks, and where a slash command has turned them into spaces, at labels and column markers. */
export function linesOf(text: string): Line[] {
  return withScreenBreaks(text)
    .split('\n')
    .flatMap((line, index) => {
      const written = withScreenLabels(line);
      const number = index + 1;
      const [start, ...labelled] = written.split(LABEL);
      const lines =
        labelled.length > 0 && !/\w/.test(start) ? [] : splitAtMarkers(start).map((part) => unlabelled(number, part));
      for (let next = 0, at = start.length; next < labelled.length; next += 2) {
        const [content, ...columns] = splitAtMarkers(` ${labelled[next + 1]}`);
        at += labelled[next].length;
        lines.push({ number, label: labelNamed(labelled[next]), marker: '', text: content.slice(1), at });
        lines.push(...columns.map((part) => unlabelled(number, part)));
        at += labelled[next + 1].length;
      }
      const indent = line.search(/[^ >]|$/);
      return lines.map((part) => ({ ...part, indent }));
    });
}

/** Freecell Solver's picture of a position has the cells, then the foundations, with no labels. */
function withScreenLabels(line: string): string {
  const at = line.search(/(?:\b[CDHS]-\w\w? *){4}$/);
  return at < 0 || LABEL.test(line) || line.includes(':') ? line : `FC: ${line.slice(0, at)} Founds: ${line.slice(at)}`;
}

function labelNamed(name: string): Label {
  if (/^(?:found|home)/i.test(name)) return 'foundations';
  if (/^rules/i.test(name)) return 'rules';
  return /^(?:moves|solution)/i.test(name) ? 'moves' : 'cells';
}

function splitAtMarkers(text: string): string[] {
  // With no card among them, numbers are the heading of a table.
  const patterns = HAS_A_CARD.test(text) ? [NUMBER_WITHIN, COLON_WITHIN] : [COLON_WITHIN];
  const marker = patterns.find((pattern) => (text.match(pattern)?.length ?? 0) >= MARKERS_OF_A_JOINED_BOARD);
  return marker ? text.split(marker) : [text];
}

function unlabelled(number: number, text: string): Line {
  const [lead = '', marker = ''] = LEADING_MARKER.exec(text) ?? [];
  return { number, label: null, marker, text: text.slice(lead.length) };
}
