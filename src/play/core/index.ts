// What every feature stands on: the context, commands, refusals and changes.
export {
  type Change,
  /** @public */
  type ChangeFields,
  createChanges,
  type GameVersion,
} from './changes.ts';
export {
  backInQueue,
  costs,
  destroys,
  inGroup,
  refuseIfBusy,
  refuseWhileSearching,
  safe,
  searchFor,
} from './command.ts';
export { type Actor, type Feature, type Handler, inMemory, type Play, type PlayOptions, type Risk } from './context.ts';
export { LONGEST_WAIT_MS } from './fair-line.ts';
export { createQueue, type QueueLine } from './queue.ts';
export { rateLimit } from './rate-limit.ts';
export { faultKind, faultPhrase, orRefuse, Refusal, refusal, unlessDiskIsFull } from './refusal.ts';
export { keyedHash, secret } from './secrets.ts';
export { giveWay } from './slices.ts';
