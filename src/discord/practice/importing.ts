import type { Ruleset } from '../../rules/ruleset.ts';
import { showImported } from '../game/flows.ts';
import type { Call } from '../interactions/call.ts';
import { sentences } from '../interactions/words.ts';
import { readingsView } from './readings.ts';

/** Opens what a text or a file holds, or asks which position it means. False if it asked. */
export async function importText(
  call: Call,
  input: string | Uint8Array,
  overrides: Partial<Ruleset>,
): Promise<boolean> {
  const imported = await call.perform({ do: 'importText', input, overrides });
  if ('readings' in imported) {
    await call.respond.show(readingsView(call, imported.readings, sentences(...imported.notes.map(call.words.tell))));
    return false;
  }
  await showImported(call, imported);
  return true;
}
