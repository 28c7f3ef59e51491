import type { Subcommand } from '../../src/discord/call.ts';
import { showBoard } from '../../src/discord/flows.ts';
import type { Choice } from '../../src/discord/view.ts';
import { currentGame } from '../../src/play/access.ts';
import { type Game, positionOf } from '../../src/play/game.ts';
import { typeMoves } from '../../src/play/history.ts';
import { suggestMoves } from '../../src/play/suggest.ts';
import { subcommand } from '../options.ts';

const BEFORE_WORDS = ' · ';

function choicesFor(game: Game, typed: string): Choice[] {
  return suggestMoves(positionOf(game), typed).map(({ line, words }) => ({
    name: line + BEFORE_WORDS + words,
    value: line,
  }));
}

/** A suggestion that is edited after it was chosen arrives as its label, so the words are taken out again. */
function withoutWords(game: Game, text: string): string {
  const [line, ...rest] = text.split(BEFORE_WORDS);
  const [chosen] = rest.length > 0 ? choicesFor(game, line) : [];
  const label = chosen && line + chosen.name.slice(chosen.value.length);
  return label && text.startsWith(label) ? withoutWords(game, line + text.slice(label.length)) : text;
}

export const moveCommand: Subcommand = {
  definition: subcommand('move', 'Play one move or many').addStringOption((option) =>
    option.setName('moves').setDescription('From, then to: 3a 72 b4 5h').setRequired(true).setAutocomplete(true),
  ),

  run(call, { options }) {
    const game = currentGame(call.play, call.actor);
    return showBoard(
      call,
      typeMoves(call.play, call.actor, game, withoutWords(game, options.getString('moves', true))),
    );
  },

  suggest({ play, actor }, typed) {
    const game = currentGame(play, actor);
    return choicesFor(game, withoutWords(game, typed));
  },
};
