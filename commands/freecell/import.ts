import type { Attachment } from 'discord.js';
import { openImportBox } from '../../src/discord/boxes.ts';
import type { Subcommand } from '../../src/discord/call.ts';
import { importAndShow } from '../../src/discord/flows.ts';
import { orRefuse, Refusal } from '../../src/play/refusal.ts';
import { MAX_BOARD_BYTES, readBoard } from '../../src/rules/read-board.ts';
import { cellsOption, readRuleset, subcommand, variantOption } from '../options.ts';

const DOWNLOAD_TIMEOUT_MS = 10_000;

async function download({ url, size }: Attachment): Promise<Uint8Array> {
  if (size > MAX_BOARD_BYTES) {
    throw new Refusal(
      `That file is ${Math.ceil(size / 1024)} KB, and a board is at most ${MAX_BOARD_BYTES / 1024} KB.`,
    );
  }
  const chunks: Uint8Array[] = [];
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`Status ${response.status}`);
    let received = 0;
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      received += chunk.length;
      // Enough for the reader to refuse it, should the stated size be wrong.
      if (received > MAX_BOARD_BYTES) break;
    }
  } catch {
    throw new Refusal('I could not download that file from Discord. Try again, or paste the board.');
  }
  return Buffer.concat(chunks);
}

export const importCommand: Subcommand = {
  definition: subcommand('import', 'Play a board from elsewhere; with no board or file, opens a box to paste into')
    .addStringOption((option) => option.setName('board').setDescription('The board as text'))
    .addAttachmentOption((option) => option.setName('file').setDescription('A text file with the board'))
    .addIntegerOption(cellsOption)
    .addStringOption(variantOption),

  async run(call, { options }) {
    const text = options.getString('board');
    const file = options.getAttachment('file');
    const ruleset = readRuleset(options);
    if (text !== null && file) throw new Refusal('Give either a board or a file, not both.');
    const input = file ? await download(file) : text;
    if (input === null) return openImportBox(call, ruleset);
    return importAndShow(call, orRefuse(readBoard(input, ruleset)).position);
  },
};
