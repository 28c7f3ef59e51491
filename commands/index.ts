import type { Command } from '../src/discord/interactions/call.ts';
import { admin } from './admin/index.ts';
import { freecell } from './freecell/index.ts';

export const COMMANDS: readonly Command[] = [freecell, admin];
