import { DiscordAPIError, type RESTJSONErrorCodes } from 'discord.js';

export function isApiError(error: unknown, ...codes: RESTJSONErrorCodes[]): error is DiscordAPIError {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}
