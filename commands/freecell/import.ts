import type { Attachment } from 'discord.js';
import { openImportBox } from '../../src/discord/game/boxes.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { importText } from '../../src/discord/practice/importing.ts';
import { MAX_BOARD_BYTES } from '../../src/notation/read-board.ts';
import { refusal } from '../../src/play/core/index.ts';
import { cellsOption, describe, readRuleset, subcommand, variantOption } from '../options.ts';

const DOWNLOAD_TIMEOUT_MS = 10_000;

async function download({ url, size }: Attachment): Promise<Uint8Array> {
  if (size > MAX_BOARD_BYTES) {
    throw refusal('refusal.fileTooLarge', { size: Math.ceil(size / 1024), most: MAX_BOARD_BYTES / 1024 });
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
    throw refusal('refusal.downloadFailed');
  }
  return Buffer.concat(chunks);
}

export const importCommand: Subcommand = {
  definition: subcommand('import', describe('command.import'))
    .addStringOption((option) => option.setName('board').setDescription(describe('command.import.board')))
    .addAttachmentOption((option) => option.setName('file').setDescription(describe('command.import.file')))
    .addIntegerOption(cellsOption)
    .addStringOption(variantOption),

  async run(call, { options }) {
    const text = options.getString('board');
    const file = options.getAttachment('file');
    const { cells, variant } = readRuleset(options);
    const rules = { ...(options.get('cells') && { cells }), ...(options.get('variant') && { variant }) };
    if (text !== null && file) throw refusal('refusal.boardAndFile');
    const input = file ? await download(file) : text;
    if (input === null) return openImportBox(call, rules);
    return importText(call, input, rules);
  },
};
