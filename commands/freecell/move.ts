import { typeAndShow } from '../../src/discord/game/flows.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { MAX_CHOICE_LENGTH } from '../../src/discord/interactions/view.ts';
import { currentView, labelOf, suggestMoves, withoutWords } from '../../src/play/game/index.ts';
import { positionOf } from '../../src/rules/edit.ts';
import { describe, subcommand } from '../options.ts';

export const moveCommand: Subcommand = {
  definition: subcommand('move', describe('command.move')).addStringOption((option) =>
    option.setName('moves').setDescription(describe('command.move.moves')).setRequired(true).setAutocomplete(true),
  ),

  async run(call, { options }) {
    const game = currentView(call.play, call.actor);
    const text = withoutWords(positionOf(game), options.getString('moves', true), call.words, MAX_CHOICE_LENGTH);
    return typeAndShow(call, game, text);
  },

  suggest({ play, actor, words }, typed) {
    const position = positionOf(currentView(play, actor));
    const suggestions = suggestMoves(position, withoutWords(position, typed, words, MAX_CHOICE_LENGTH), words);
    return suggestions.map((suggestion) => ({ name: labelOf(suggestion), value: suggestion.line }));
  },
};
