import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { MAX_CONTENT } from '../../src/discord/interactions/view.ts';
import { exportCurrentGame } from '../../src/play/game/index.ts';
import { describe, subcommand } from '../options.ts';

const fenced = (text: string) => `\`\`\`\n${text}\n\`\`\``;

export const exportCommand: Subcommand = {
  definition: subcommand('export', describe('command.export')),

  run({ play, actor, respond, words }) {
    const text = exportCurrentGame(play, actor).trimEnd();
    if (fenced(text).length <= MAX_CONTENT) return respond.reply({ content: fenced(text) });
    const position = text.slice(0, text.lastIndexOf('\n'));
    return respond.reply({
      content: `${fenced(position)}\n${words.say('import.movesInFile')}`,
      file: { name: 'freecell.txt', data: Buffer.from(`${text}\n`), alt: words.say('alt.exportFile') },
    });
  },
};
