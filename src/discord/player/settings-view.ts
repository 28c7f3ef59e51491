import type { ReminderSetting } from '../../play/daily/index.ts';
import type { Preferences } from '../../play/player/index.ts';
import { drawBoard } from '../../render/board.ts';
import { boardScene } from '../../render/board-scene.ts';
import { numberedDeal } from '../../rules/deal.ts';
import { ENGLISH, languageName } from '../../words/languages.ts';
import type { Words } from '../../words/words.ts';
import type { Button, View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';

const KEYS = [
  {
    name: 'fourColour',
    option: 'four-colour',
    button: 'button.fourColour',
    line: 'settings.fourColour',
    description: 'command.settings.fourColour',
  },
  {
    name: 'highContrast',
    option: 'high-contrast',
    button: 'button.highContrast',
    line: 'settings.highContrast',
    description: 'command.settings.highContrast',
  },
  {
    name: 'textBoard',
    option: 'text-board',
    button: 'button.textBoard',
    line: 'settings.textBoard',
    description: 'command.settings.textBoard',
  },
  {
    name: 'pickFirst',
    option: 'pick',
    button: 'button.pickFirst',
    line: 'settings.pickFirst',
    description: 'command.settings.pickFirst',
  },
] as const;

/** In English. */
export const SETTINGS: readonly { name: keyof Preferences; option: string; label: string; effect: string }[] = KEYS.map(
  ({ name, option, button, description }) => ({
    name,
    option,
    label: ENGLISH.say(button, { state: 'on' }).split(':')[0],
    effect: ENGLISH.say(description),
  }),
);

/** `followsDiscord` is false once the player has chosen a language. */
export function settingsView(
  player: string,
  preferences: Preferences,
  words: Words,
  followsDiscord = true,
  reminder: ReminderSetting = 'off',
): View {
  const stateOf = (name: keyof Preferences) => ({ state: preferences[name] ? 'on' : 'off' });
  const buttons = KEYS.map(
    ({ name, button }): Button => ({
      label: words.say(button, stateOf(name)),
      action: { do: 'set', player, name, on: !preferences[name] },
      style: preferences[name] ? 'success' : undefined,
    }),
  );
  const reminds = reminder !== 'off';
  const reminderState = { state: reminds ? 'on' : 'off' };
  buttons.push({
    label: words.say('button.reminder', reminderState),
    action: { do: 'reminder', player, on: !reminds },
    style: reminds ? 'success' : undefined,
  });
  return {
    content: lines(
      words.say('settings.title'),
      ...KEYS.map(({ name, line }) => words.say(line, stateOf(name))),
      words.say('settings.reminder', reminderState),
      reminder === 'blocked' && `⚠️ ${words.say('settings.reminderBlocked')}`,
      words.say(followsDiscord ? 'settings.languageAuto' : 'settings.languageSet', {
        name: languageName(words.language),
      }),
      footnote(words.say('settings.footnote')),
    ),
    file: {
      name: 'preview.png',
      data: drawBoard(boardScene(numberedDeal(1)), preferences, words),
      alt: words.say('alt.settings'),
    },
    // One a row, as no two fit side by side on a phone in every language.
    rows: buttons.map((button) => [button]),
  };
}
