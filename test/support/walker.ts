import { sketchyAnalyse, startClub } from './club.ts';
import { rowsOf } from './phone.ts';
import { finished, SCREENS, type Screen } from './screens.ts';
import { thriftyWorkers } from './workers.ts';

const SIGNATURE_LENGTH = 10;
const ON_A_PLACE = ['tap', 'source', 'destination'];

export const actionOf = ({ custom_id }) => JSON.parse(custom_id.slice(1, -SIGNATURE_LENGTH));

/** A message, and the press that led to it unless it opens the screen. */
export interface Sight {
  /** `dead end > Hint > More`. */
  readonly path: string;
  readonly player;
  readonly message;
  readonly modal?;
  readonly pressed?: { readonly message; readonly row: number; readonly index: number };
}

/** The label of every control that can be used, but of only one column or cell in each row. */
function labelsToTry(message): string[] {
  return rowsOf(message).flatMap((controls, row) => {
    const live = controls.filter(({ disabled, custom_id }) => custom_id && !disabled);
    const places = live.filter((control) => ON_A_PLACE.includes(actionOf(control).do));
    return live
      .filter((control) => places.indexOf(control) < 1)
      .map((control) => message.rows[row][controls.indexOf(control)]);
  });
}

/** Messages whose controls do the same things in the same rows are in the same state. */
function stateOf(message): string {
  const kind = (control) =>
    control.custom_id ? ['do', 'mode', 'step'].map((field) => actionOf(control)[field]) : 'link';
  const rows = rowsOf(message).map((controls) => [...new Set(controls.map(kind).map(String))]);
  return JSON.stringify([message.ephemeral, rows]);
}

function gameOn(message): string {
  return String(message.buttons.find(({ custom_id }) => custom_id?.includes('"game"'))?.custom_id.match(/\[\d+,\d+/));
}

/** Null if the control is not there, as on a deal drawn at random. */
async function use({ player, path, message }: Sight, label: string): Promise<Sight | null> {
  const row = message.rows.findIndex((labels) => labels.includes(label));
  if (row < 0) return null;
  const index = message.rows[row].indexOf(label);
  const { custom_id, options } = rowsOf(message)[row][index];
  const outcome = await player.pressId(message, custom_id, options && [options[0].value]);
  const shown = outcome.modal || outcome.kind === 'launch' ? message : await finished(player, await outcome.final());
  const pressed = { message, row, index };
  return { player, path: `${path} > ${label}`, message: shown, modal: outcome.modal, pressed };
}

const reviews = new Map<string, unknown>();

/** A walk reviews the same few games again and again, and lasts long enough for the bot to solve ahead. */
export const WALKING_WORKERS = {
  ...thriftyWorkers,
  review(start, moves, solution) {
    const key = JSON.stringify([start, moves]);
    if (!reviews.has(key))
      reviews.set(
        key,
        thriftyWorkers.review(start, moves, solution, () => {}),
      );
    return reviews.get(key);
  },
  analyse: (position, effort) => sketchyAnalyse(position, effort, 'player'),
};

/** `start` makes a world with more in it, such as the table. */
export const startWorldToWalk = (start?) => startClub({ workers: WALKING_WORKERS }, start);

/**
 * Opens each screen, uses every control on it, and goes on into each state that it has not yet seen. A press cannot
 * be taken back, so every path is walked from its start by a new player. `world` comes from `startWorldToWalk`.
 */
export async function* walk(
  world,
  { screens = SCREENS, locale = 'en-US', presses = 3, beforePress = (_player) => {} } = {},
): AsyncGenerator<Sight> {
  let players = 0;
  const newPlayer = () => world.discord.as(world.discord.addUser(`P${++players}`, { locale }), world.server.general);
  const seenAnywhere = new Set<string>();

  async function follow(name: string, open: Screen, labels: readonly string[]): Promise<Sight | null> {
    const player = newPlayer();
    let sight: Sight | null = { player, path: name, message: await open(player, world, newPlayer) };
    for (const label of labels) {
      beforePress(player);
      sight &&= await use(sight, label);
    }
    return sight;
  }

  for (const [name, open] of Object.entries(screens)) {
    const seenHere = new Set<string>();
    const waiting: string[][] = [[]];
    for (const labels of waiting) {
      const sight = await follow(name, open, labels);
      if (!sight) continue;
      yield sight;
      const { message, pressed } = sight;
      const state = stateOf(message);
      // The same buttons lead elsewhere on another position, so each screen's own position is tried in every mode.
      const isOwnPosition =
        !pressed || (message.id === pressed.message.id && gameOn(message) === gameOn(pressed.message));
      if (labels.length === presses || (isOwnPosition ? seenHere : seenAnywhere).has(state)) continue;
      seenHere.add(state);
      seenAnywhere.add(state);
      waiting.push(...labelsToTry(message).map((label) => [...labels, label]));
    }
  }
}
