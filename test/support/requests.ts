import { Refusal } from '../../src/play/core/refusal.ts';
import { beginRequest } from '../../src/play/index.ts';

/** `get` gives a command's value or throws its refusal. `ask` gives either. */
export function requestsOf(play, actor) {
  const get = (command) => beginRequest(play, actor).perform(command);
  const ask = (command) =>
    get(command).then(
      (value) => ({ ok: true, value }),
      (error) => (error instanceof Refusal ? { ok: false, refusal: error } : Promise.reject(error)),
    );
  return { actor, ask, get };
}
