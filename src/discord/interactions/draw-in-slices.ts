import { giveWay, type Play } from '../../play/core/index.ts';
import { tryWithin } from '../../render/paint/memo.ts';

const SLICE_MS = 5;

/** For a picture of players' names. Each letter may need a font file read and its shape traced, which adds up to 0.6 s. */
export async function drawInSlices(play: Play, draw: () => Uint8Array): Promise<Uint8Array> {
  for (;;) {
    await giveWay(play);
    const picture = tryWithin(SLICE_MS, draw);
    if (picture) return picture;
  }
}
