/** Discord's own client would not have sent this, so the bot never saw it. */
export class ClientRefusal extends Error {
  override readonly name = 'ClientRefusal';
}

/** No valid answer came within three seconds. */
export class InteractionFailed extends Error {
  override readonly name = 'InteractionFailed';
}

export function insist(holds: unknown, reason: string): asserts holds {
  if (!holds) throw new ClientRefusal(reason);
}
