// A message's buttons as a phone 390 px wide lays them out. The measures are the playground's.

const ROW_WIDTH = 340;
const BUTTON = { height: 32, padding: 24, narrowest: 60, gap: 8, lineGap: 6 };
/** The line under a private message that says who can see it. */
const PRIVATE_FOOTER = 23;

/** A generous mean for a 14 px system font. */
function letterWidth(letter: string): number {
  if (/\p{Variation_Selector}/u.test(letter)) return 0;
  if (/[\u2190-\u{1ffff}]/u.test(letter)) return 14;
  return /[ ·'.:ijlt]/.test(letter) ? 4.5 : 8;
}

function buttonWidth({ label = '', emoji }): number {
  const face = [...label].reduce((sum, letter) => sum + letterWidth(letter), emoji ? 22 : 0);
  return Math.min(ROW_WIDTH, Math.max(BUTTON.narrowest, face + BUTTON.padding));
}

export const rowsOf = (message) => message.components.map((row) => row.components);

/** Each control with its box, in px from the left edge and up from the foot of the message. A long row wraps. */
export function layOut(message) {
  let line = -1;
  const boxes = rowsOf(message).flatMap((controls, row) => {
    let right = Number.POSITIVE_INFINITY;
    return controls.map((control, index) => {
      const width = control.options ? ROW_WIDTH : buttonWidth(control);
      const wraps = right + BUTTON.gap + width > ROW_WIDTH;
      const left = wraps ? 0 : right + BUTTON.gap;
      if (wraps) line++;
      right = left + width;
      return { control, row, index, line, left, right };
    });
  });
  return boxes.map((box) => {
    const bottom = (message.ephemeral ? PRIVATE_FOOTER : 0) + (line - box.line) * (BUTTON.height + BUTTON.lineGap);
    return { ...box, bottom, top: bottom + BUTTON.height };
  });
}

/** The labels of each row that does not fit on one line. */
export function wrappedRows(message): string[][] {
  const rows = layOut(message).flatMap(({ row, index, left }) => (index > 0 && left === 0 ? [row] : []));
  return [...new Set(rows)].map((row) => message.rows[row]);
}
