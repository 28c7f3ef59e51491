export const FEWEST_RACERS = 2;
export const MOST_RACERS = 25;
export const USUAL_MINUTES = 10;
export const MOST_MINUTES = 60;
export const COUNTDOWN_MS = 3000;
/** Within the life of the token by which a lobby is edited where the bot is not installed. */
export const LOBBY_MS = 10 * 60_000;

/** Once a lobby has had two players for this long, any of them may start it. */
export const WAIT_FOR_HOST_MS = 60_000;
/** After a shorter stop of the clock, the racers are still at their boards and need no ping. */
export const CALL_AFTER_STOP_MS = 90_000;
export const MEDAL_PLACES = 3;

/** For a client that cannot import this layer. */
export const RACE_TERMS = { mostRacers: MOST_RACERS, usualMinutes: USUAL_MINUTES, countdownMs: COUNTDOWN_MS };
