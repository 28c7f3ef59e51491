import type { REST } from 'discord.js';

/** discord.js times its limits by the computer's clock. Once that is set back, it would wait until it has caught up. */
export function forgetLimits(rest: REST): void {
  rest.globalReset = -1;
  rest.handlers.clear();
}
