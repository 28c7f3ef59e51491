// Draws the table's icons for a home screen: three cards on the felt, from the art of the board.
import { fileURLToPath } from 'node:url';
import { createCanvas, loadImage } from '@napi-rs/canvas';

const FELT = '#176b4d';
const PAPER = '#fffefa';
/** From back to front, with the turn of each in degrees. */
const CARDS = [
  ['clubs', -19],
  ['diamonds', 0],
  ['spades', 19],
];

const artOf = (suit) => loadImage(fileURLToPath(new URL(`../assets/art/${suit}.svg`, import.meta.url)));

/** `corner` is a share of the side. A system that cuts out its own shape wants none, and a smaller `zoom`. */
export async function drawIcon(side, { corner, zoom }) {
  const canvas = createCanvas(side, side);
  const pen = canvas.getContext('2d');
  pen.fillStyle = FELT;
  pen.roundRect(0, 0, side, side, corner * side);
  pen.fill();
  // Art is rasterised at the 100 units of its viewBox, so it is drawn again for each size.
  const unit = (side * zoom) / 100;
  for (const [suit, degrees] of CARDS) {
    const art = await artOf(suit);
    art.width = art.height = Math.ceil(26 * unit);
    pen.resetTransform();
    pen.translate(side / 2, side / 2 + 50 * unit);
    pen.rotate((degrees * Math.PI) / 180);
    pen.scale(unit, unit);
    pen.beginPath();
    pen.roundRect(-21, -82, 42, 59, 4.5);
    Object.assign(pen, { fillStyle: PAPER, strokeStyle: FELT, lineWidth: 2.5 });
    pen.stroke();
    pen.fill();
    pen.drawImage(art, -17.5, -78, 12, 12);
    if (suit === CARDS.at(-1)[0]) pen.drawImage(art, -12, -60, 26, 26);
  }
  return canvas.encode('png');
}
