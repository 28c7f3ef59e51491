import type { RouteLike } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Words } from '../../words/words.ts';

/** Discord gives a token 15 minutes. The last is left for the edit to wait its turn. */
const TOKEN_LIFE_MS = 14 * 60_000;

/** The way to edit a message through the interaction that last wrote it. */
export interface Token {
  readonly route: RouteLike;
  readonly issuedAt: number;
  /** The language that it was written in. */
  readonly words: Words;
}

export interface Tokens {
  keep(messageId: string, token: Token): void;
  find(messageId: string): Token | null;
}

/** A token lets anyone post as the bot, so none is written to disk. */
export function createTokens(now: () => number): Tokens {
  const tokens = new LRUCache<string, Token>({ max: 5000 });
  return {
    keep: (messageId, token) => void tokens.set(messageId, token),
    find(messageId) {
      const token = tokens.get(messageId);
      return token && now() - token.issuedAt < TOKEN_LIFE_MS ? token : null;
    },
  };
}
