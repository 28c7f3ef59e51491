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

export const moveCommand: Subcommand = {
  definition: subcommand('move', 'Play one move or many').addStringOption((option) =>
    option.setName('moves').setDescription('From, then to: 3a 72 b4 5h').setRequired(true).setAutocomplete(true),
  ),

  run(call, { options }) {
    const game = currentGame(call.play, call.actor);
    const text = options.getString('moves', true);
    // A suggestion that was pasted or recalled arrives as its label, not its value.
    const suggested =
      text.includes(BEFORE_WORDS) && choicesFor(game, text.split(BEFORE_WORDS)[0]).find(({ name }) => name === text);
    return showBoard(call, typeMoves(call.play, call.actor, game, suggested ? suggested.value : text));
  },

  suggest: ({ play, actor }, typed) => choicesFor(currentGame(play, actor), typed),
};
