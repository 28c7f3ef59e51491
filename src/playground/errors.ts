import { RESTJSONErrorCodes } from 'discord-api-types/v10';

/** An error answer from the REST API. `botsFault` is false where a correct bot could meet it too. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly botsFault: boolean;

  constructor(status: number, code: number, message: string, botsFault: boolean) {
    super(message);
    this.status = status;
    this.code = code;
    this.botsFault = botsFault;
  }
}

/** The token route answers in OAuth2's form, with a word in place of a code. */
export class OAuthRefusal extends Refusal {
  constructor(status: number, error: string, botsFault: boolean) {
    super(status, 0, error, botsFault);
  }
}

/** No correct bot sends this request. */
export const mistake = (status: number, code: number, message: string) => new Refusal(status, code, message, true);

/** The request was sound, but the world changed or never allowed it. */
export const mishap = (status: number, code: number, message: string) => new Refusal(status, code, message, false);

export const invalidForm = (reason: string) =>
  mistake(400, RESTJSONErrorCodes.InvalidFormBodyOrContentType, `Invalid Form Body: ${reason}`);

export const unknownMessage = () => mishap(404, RESTJSONErrorCodes.UnknownMessage, 'Unknown Message');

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
