import type { Command } from '../src/discord/interactions/call.ts';
import { freecell } from './freecell.ts';
import { admin } from './freecell-admin.ts';

export const COMMANDS: readonly Command[] = [freecell, admin];
