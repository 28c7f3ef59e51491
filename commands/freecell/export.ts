import type { Subcommand } from '../../src/discord/call.ts';
import { MAX_CONTENT } from '../../src/discord/view.ts';
import { currentGame } from '../../src/play/access.ts';
import { exportGame } from '../../src/play/transfer.ts';
import { subcommand } from '../options.ts';

const fenced = (text: string) => `\`\`\`\n${text}\n\`\`\``;

export const exportCommand: Subcommand = {
  definition: subcommand('export', 'Your position and moves as text'),

  run({ play, actor, respond }) {
    const text = exportGame(play, currentGame(play, actor)).trimEnd();
    if (fenced(text).length <= MAX_CONTENT) return respond.reply({ content: fenced(text) });
    const position = text.slice(0, text.lastIndexOf('\n'));
    return respond.reply({
      content: `${fenced(position)}\nThe moves are too many for a message, so they are in the file.`,
      file: { name: 'freecell.txt', data: Buffer.from(`${text}\n`), alt: 'The position and all of its moves.' },
    });
  },
};
