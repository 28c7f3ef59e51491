import type { Command } from '../src/discord/interactions/call.ts';
import { duelAtFreecell } from './duel-at-freecell.ts';
import { freecell } from './freecell.ts';
import { admin } from './freecell-admin.ts';

export const COMMANDS: readonly Command[] = [freecell, admin, duelAtFreecell];
