import { ROLES } from './roles.ts';
import { UPTIME } from './uptime.ts';

export const FORMAT_3 = [ROLES, UPTIME].join('');
