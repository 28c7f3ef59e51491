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
}

/** Titles use the looser names too, so those are labels only in front of something that fits them. */
const ENTRY_FOLLOWS = `(?=[\\s,;"|[]*(?:${CARD}\\b|[CDHS]-|-(?:\\s|$)))`;
const LABELS: Record<Label, string> = {
  foundations: `(?:foundations?|founds) ?[:=]|(?:home ?:|foundations\\b)${ENTRY_FOLLOWS}`,
  cells: `(?:free[ -]?cells|fc) ?[:=]|(?:(?:freecell|cells) ?:|free ?cells\\b)${ENTRY_FOLLOWS}`,
  rules: 'rules ?:',
  moves: '(?:moves|solution) ?:',
};
const LABEL = new RegExp(`\\b(${Object.values(LABELS).join('|')})`, 'i');

const LINE_NAME = '(?:column|col|stack|cascade|pile|tableau|row)[ _.]?#?';
const NUMBERED = `${LINE_NAME}\\d\\b ?[:.)]?|c?\\d ?[:.)](?!\\d\\d?\\b)`;
const LEADING_MARKER = new RegExp(`^[\\s"'\`>|,;*-]*(:|${NUMBERED}|\\d(?=[\\s,;|"]+${CARD}\\b))`, 'i');
const NUMBER_WITHIN = new RegExp(`(?<![\\w#-])(?=${NUMBERED})(?<!${LINE_NAME})`, 'gi');
const COLON_WITHIN = new RegExp(`(?=:)(?<=^|\\W|\\b${CARD})`, 'gi');
const HAS_A_CARD = new RegExp(`\\b${CARD}`, 'i');
/** Fewer than this in one line are more likely the punctuation of a title. */
const MARKERS_OF_A_JOINED_BOARD = 3;

/** Splits at line breaks, and where a slash command has turned them into spaces, at labels and column markers. */
export function linesOf(text: string): Line[] {
  return text.split('\n').flatMap((written, index) => {
    const number = index + 1;
    const [start, ...labelled] = written.split(LABEL);
    const lines =
      labelled.length > 0 && !/\w/.test(start) ? [] : splitAtMarkers(start).map((part) => unlabelled(number, part));
    for (let at = 0; at < labelled.length; at += 2) {
      const [content, ...columns] = splitAtMarkers(` ${labelled[at + 1]}`);
      lines.push({ number, label: labelNamed(labelled[at]), marker: '', text: content });
      lines.push(...columns.map((part) => unlabelled(number, part)));
    }
    return lines;
  });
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
