import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { importGiven } from '../../src/discord/practice/importing.ts';
import { cellsOption, describe, readRuleset, subcommand, variantOption } from '../options.ts';

export const importCommand: Subcommand = {
  definition: subcommand('import', describe('command.import'))
    .addStringOption((option) => option.setName('board').setDescription(describe('command.import.board')))
    .addAttachmentOption((option) => option.setName('file').setDescription(describe('command.import.file')))
    .addIntegerOption(cellsOption)
    .addStringOption(variantOption),

  run(call, { options }) {
    const { cells, variant } = readRuleset(options);
    const rules = { ...(options.get('cells') && { cells }), ...(options.get('variant') && { variant }) };
    return importGiven(call, options.getString('board'), options.getAttachment('file'), rules);
  },
};
