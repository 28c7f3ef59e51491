import { expect } from 'vitest';
import type { StandIn } from '../../src/playground/stand-in.ts';
import { validateRequests } from './openapi.ts';

/** The stand-in refused nothing and, with `CHECK_OPENAPI` set, every request fits Discord's OpenAPI file. */
export function expectAllAccepted(discord: StandIn): void {
  expect(discord.violations).toEqual([]);
  if (process.env.CHECK_OPENAPI) expect(validateRequests(discord.requests)).toEqual([]);
}
