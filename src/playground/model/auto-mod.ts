import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { mishap } from '../errors.ts';
import type { ChannelState } from './state.ts';

export function isBlocked({ server }: ChannelState, text: string): boolean {
  return Boolean(server?.autoMod.words.some((word) => text.toLowerCase().includes(word.toLowerCase())));
}

export const messageBlocked = () =>
  mishap(400, Code.MessageWasBlockedByAutomaticModeration, 'Message was blocked by automatic moderation');

export function checkTitle(channel: ChannelState, title: string): void {
  if (isBlocked(channel, title))
    throw mishap(400, Code.TitleWasBlockedByAutomaticModeration, 'Title was blocked by automatic moderation');
}
