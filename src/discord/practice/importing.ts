import type { Ruleset } from '../../rules/ruleset.ts';
import { showStarted } from '../game/flows.ts';
import type { Call } from '../interactions/call.ts';
import { sentences, verdictWords } from '../interactions/words.ts';
import { readingsView } from './readings.ts';

/** Opens what a text or a file holds, or asks which position it means. False if it asked. */
export async function importText(
  call: Call,
  input: string | Uint8Array,
  overrides: Partial<Ruleset>,
): Promise<boolean> {
  const { words } = call;
  const imported = await call.perform({ do: 'importText', input, overrides });
  const notes = imported.notes.map(words.tell);
  if ('readings' in imported) {
    await call.respond.show(readingsView(call, imported.readings, sentences(...notes)));
    return false;
  }
  const { game } = imported;
  const what =
    game.kind === 'replay' ? words.say('import.replay', { count: game.steps.length }) : verdictWords(game.deal, words);
  await showStarted(call, imported, sentences(what, ...notes));
  return true;
}
