import { PUZZLES } from './puzzles.ts';
import { RESTORES } from './restores.ts';
import { ROLES } from './roles.ts';
import { UPTIME } from './uptime.ts';

export const FORMAT_3 = [ROLES, UPTIME, RESTORES, PUZZLES].join('');
