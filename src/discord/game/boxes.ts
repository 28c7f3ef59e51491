import { MAX_MOVES_A_LINE } from '../../notation/read-line.ts';
import type { GameRef } from '../../play/game/index.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { tagOf } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { importText } from '../practice/importing.ts';
import { typeAndShow } from './flows.ts';

// A box forgets its text when it closes. Text that was refused is kept, and is there when the box opens again.

const draftKey = (call: Call, box: number | 'import') => `${call.actor.playerId} ${box}`;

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

/** `rules` has only what the player asked for. */
export function openImportBox(call: Call, rules: Partial<Ruleset>): Promise<unknown> {
  return call.respond.openBox({
    title: call.words.say('box.import.title'),
    action: { do: 'paste', ...rules },
    label: call.words.say('box.import.label'),
    help: call.words.say('box.import.help'),
    placeholder: 'Freecells: - - - -\nJD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n…',
    draft: call.drafts.get(draftKey(call, 'import')),
  });
}

export async function submitImport(call: Call, rules: Partial<Ruleset>, text: string): Promise<void> {
  call.drafts.set(draftKey(call, 'import'), text);
  if (await importText(call, text, rules)) call.drafts.delete(draftKey(call, 'import'));
}
