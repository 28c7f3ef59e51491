import { giveWay, type Play } from '../../play/core/index.ts';
import { tryWithin } from '../../render/paint/memo.ts';

const SLICE_MS = 5;

/** For a picture with much text, or players' names. A new letter needs its shape traced, and perhaps a font file read. */
export async function drawInSlices(play: Play, draw: () => Uint8Array): Promise<Uint8Array> {
  for (;;) {
    await giveWay(play);
    const picture = tryWithin(SLICE_MS, draw);
    if (picture) return picture;
  }
}
