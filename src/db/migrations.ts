import { FORMAT_1 } from './formats/1.ts';
import { FORMAT_2 } from './formats/2.ts';
import { FORMAT_3 } from './formats/3.ts';

/**
 * Applied in order; `user_version` counts those done. A released entry never changes: add another.
 * Discord ids are text, as they overflow a JavaScript number. Times are milliseconds since 1970.
 */
export const MIGRATIONS: readonly string[] = [FORMAT_1, FORMAT_2, FORMAT_3];
