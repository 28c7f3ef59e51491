/** Column 1 ends in a run of six, and there is room to move four. */
export const TIGHT = `Foundations: H-6 C-6 D-6 S-6
Freecells: 8S - - -
: 7C KS QH JS TH 9S 8H
: 7D KC
: 7H KD QC
: 7S KH QS
: QD JC
: JD TC
: JH TS 9D
: TD 9C 8D 9H 8C`;

/** The same, with column 5 empty. */
export const ROOMY = TIGHT.replace(': QD JC\n: JD TC', ':\n: QD JC JD TC');

export function importText(player, board: string) {
  return player.run('/freecell import', { board: board.replaceAll('\n', ' ') }).final();
}
