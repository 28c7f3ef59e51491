import type { Key } from '../../rules/phrase.ts';

/** Something that a player turns on or off. It is offered in each place that it has words for. */
interface Setting {
  /** It travels in button ids, so it never changes. */
  readonly name: string;
  /** In `players`. Null there means the default. */
  readonly column: string;
  readonly byDefault: boolean;
  /** Of `/freecell settings`. */
  readonly option?: { readonly name: string; readonly description: Extract<Key, `command.${string}`> };
  /** On that command's answer. */
  readonly message?: { readonly line: Key; readonly button?: Key };
  /** A switch under More. */
  readonly table?: { readonly label: Key; readonly note?: Key };
}

const ENTRIES = [
  {
    name: 'fourColour',
    column: 'four_colour',
    byDefault: false,
    option: { name: 'four-colour', description: 'command.settings.fourColour' },
    message: { line: 'settings.fourColour', button: 'button.fourColour' },
    table: { label: 'table.settings.fourColour' },
  },
  {
    name: 'highContrast',
    column: 'high_contrast',
    byDefault: false,
    option: { name: 'high-contrast', description: 'command.settings.highContrast' },
    message: { line: 'settings.highContrast', button: 'button.highContrast' },
    table: { label: 'table.settings.highContrast' },
  },
  {
    name: 'homeMarks',
    column: 'home_marks',
    byDefault: true,
    option: { name: 'marks', description: 'command.settings.homeMarks' },
    message: { line: 'settings.homeMarks', button: 'button.homeMarks' },
    table: { label: 'table.settings.homeMarks' },
  },
  {
    name: 'textBoard',
    column: 'text_board',
    byDefault: false,
    option: { name: 'text-board', description: 'command.settings.textBoard' },
    message: { line: 'settings.textBoard', button: 'button.textBoard' },
  },
  {
    name: 'pickFirst',
    column: 'pick_first',
    byDefault: false,
    option: { name: 'pick', description: 'command.settings.pickFirst' },
    message: { line: 'settings.pickFirst', button: 'button.pickFirst' },
    table: { label: 'table.settings.pickFirst' },
  },
  {
    name: 'coach',
    column: 'coach',
    byDefault: false,
    option: { name: 'coach', description: 'command.settings.coach' },
    message: { line: 'settings.coach', button: 'button.coach' },
    table: { label: 'table.settings.coach', note: 'table.settings.coachNote' },
  },
  {
    name: 'duels',
    column: 'duels',
    byDefault: true,
    option: { name: 'duels', description: 'command.settings.duels' },
    message: { line: 'settings.duels', button: 'button.duels' },
    table: { label: 'table.settings.duels' },
  },
  { name: 'leftHanded', column: 'left_handed', byDefault: false, table: { label: 'table.settings.leftHanded' } },
  { name: 'clock', column: 'clock', byDefault: false, table: { label: 'table.settings.clock' } },
] as const satisfies readonly Setting[];

type Entry = (typeof ENTRIES)[number];
export type Preferences = Readonly<Record<Entry['name'], boolean>>;
export type TablePreferences = Pick<Preferences, Extract<Entry, { table: object }>['name']>;

export const SETTINGS: readonly (Setting & Pick<Entry, 'name'>)[] = ENTRIES;
export const TABLE_SETTINGS = ENTRIES.filter((entry) => 'table' in entry);

/** A value for each of these settings, by its name. */
export function bySetting<Each extends Pick<Entry, 'name'>, Value>(
  settings: readonly Each[],
  valueFor: (setting: Each) => Value,
): Record<Each['name'], Value> {
  return Object.fromEntries(settings.map((setting) => [setting.name, valueFor(setting)])) as Record<
    Each['name'],
    Value
  >;
}
