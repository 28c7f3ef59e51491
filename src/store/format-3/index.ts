import { ROLES } from './roles.ts';

export const FORMAT_3 = [ROLES].join('');
