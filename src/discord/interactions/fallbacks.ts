import { RESTJSONErrorCodes as Code } from 'discord.js';
import { allow, Undelivered } from './answer-client.ts';
import { MAX_CONTENT, type View, withLinksAsText } from './view.ts';

/** Words stand in for a link button whose address is refused, and for a picture where a server may not upload files. */
export async function withFallbacks<Value>(view: View, send: (view: View) => Promise<Value>): Promise<Value> {
  try {
    return await send(view);
  } catch (error) {
    const isInvalid = error instanceof Undelivered && error.hasCode(Code.InvalidFormBodyOrContentType);
    const written = isInvalid && withLinksAsText(view);
    if (written) return withFallbacks(written, send);
    const { file, ...rest } = view;
    if (!file) throw error;
    allow(Code.AccessToFileUploadsHasBeenLimitedForThisGuild)(error);
    return send({ ...rest, content: `${view.content}\n${file.alt}`.slice(0, MAX_CONTENT) });
  }
}
