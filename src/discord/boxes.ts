import { liveGame } from '../play/access.ts';
import type { GameRef } from '../play/game.ts';
import { typeMoves } from '../play/history.ts';
import { orRefuse } from '../play/refusal.ts';
import { readBoard } from '../rules/read-board.ts';
import { MAX_MOVES_A_LINE } from '../rules/read-moves.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { tagOf } from './actions.ts';
import type { Call } from './call.ts';
import { importAndShow, showBoard } from './flows.ts';

// A box forgets its text when it closes. Text that was refused is kept, and is there when the box opens again.

const draftKey = (call: Call, box: number | 'import') => `${call.actor.playerId} ${box}`;

export function openMovesBox(call: Call, ref: GameRef): Promise<unknown> {
  return call.respond.openBox({
    title: 'Type moves',
    action: { do: 'typed', game: tagOf(liveGame(call.play, call.actor, ref)) },
    label: `Up to ${MAX_MOVES_A_LINE} moves`,
    help: 'From, then to: columns 1–8, cells a–d, home h. 26v3 moves exactly three cards.',
    placeholder: '3a 72 b4 5h',
    draft: call.drafts.get(draftKey(call, ref.id)),
  });
}

export function submitMoves(call: Call, ref: GameRef, text: string): Promise<unknown> {
  call.drafts.set(draftKey(call, ref.id), text);
  const game = typeMoves(call.play, call.actor, ref, text);
  call.drafts.delete(draftKey(call, ref.id));
  return showBoard(call, game);
}

export function openImportBox(call: Call, ruleset: Ruleset): Promise<unknown> {
  return call.respond.openBox({
    title: 'Import a board',
    action: { do: 'import', ...ruleset },
    label: 'Paste the board',
    help: 'One line a column, buried card first; an opening deal in rows; or an export.',
    placeholder: 'Freecells: - - - -\nJD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n…',
    draft: call.drafts.get(draftKey(call, 'import')),
  });
}

export async function submitImport(call: Call, ruleset: Ruleset, text: string): Promise<void> {
  call.drafts.set(draftKey(call, 'import'), text);
  await importAndShow(call, orRefuse(readBoard(text, ruleset)).position);
  call.drafts.delete(draftKey(call, 'import'));
}
