// The table's page imports these too.

export const FEWEST_RACERS = 2;
export const MOST_RACERS = 25;
export const USUAL_MINUTES = 10;
export const MOST_MINUTES = 60;
export const COUNTDOWN_MS = 3000;
/** Within the life of the token by which a lobby is edited where the bot is not installed. */
export const LOBBY_MS = 10 * 60_000;
