import { MAX_MOVES_A_LINE } from '../../notation/read-line.ts';
import { currentLine, type GameRef, labelOf, suggestionsFor, withoutWords } from '../../play/game/index.ts';
import { positionOf } from '../../rules/edit.ts';
import { sentences } from '../../words/words.ts';
import { tagOf } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { type Choice, MAX_CHOICE_LENGTH } from '../interactions/view.ts';
import { showBoard } from './board.ts';

/** A box forgets its text when it closes. Text that was refused is kept, and is there when the box opens again. */
export const draftKey = (call: Call, box: number | string) => `${call.actor.playerId} ${box}`;

async function typeAndShow(call: Call, ref: GameRef, text: string, onPlayed?: () => void): Promise<unknown> {
  const { game, notes } = await call.perform({ do: 'type', game: ref, text });
  onPlayed?.();
  return showBoard(call, game, undefined, sentences(...notes.map(call.words.tell)));
}

export async function openMovesBox(call: Call, ref: GameRef): Promise<unknown> {
  return call.respond.openBox({
    title: call.words.say('box.moves.title'),
    action: { do: 'typed', game: tagOf(await call.perform({ do: 'open', game: ref })) },
    label: call.words.say('box.moves.label', { count: MAX_MOVES_A_LINE }),
    help: call.words.say('box.moves.help'),
    placeholder: '3a 72 b4 5h',
    draft: call.drafts.get(draftKey(call, ref.id)),
  });
}

export async function submitMoves(call: Call, ref: GameRef, text: string): Promise<unknown> {
  call.drafts.set(draftKey(call, ref.id), text);
  return typeAndShow(call, ref, text, () => call.drafts.delete(draftKey(call, ref.id)));
}

export function playTyped(call: Call, typed: string): Promise<unknown> {
  const game = currentLine(call.play, call.actor);
  return typeAndShow(call, game, withoutWords(positionOf(game), typed, call.words, MAX_CHOICE_LENGTH));
}

export function suggestTyped({ play, actor, words }: Call, typed: string): Choice[] {
  const suggestions = suggestionsFor(play, actor, typed, words, MAX_CHOICE_LENGTH);
  return suggestions.map((suggestion) => ({ name: labelOf(suggestion), value: suggestion.line }));
}
