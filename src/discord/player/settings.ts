import type { Guild } from 'discord.js';
import { reminderSetting } from '../../play/daily/index.ts';
import type { Command } from '../../play/index.ts';
import {
  AUTO,
  languageSetting,
  type Preferences,
  playerWords,
  SETTINGS,
  serverWords,
} from '../../play/player/index.ts';
import { drawBoard } from '../../render/board.ts';
import { boardScene } from '../../render/board-scene.ts';
import { numberedDeal } from '../../rules/deal.ts';
import type { Key } from '../../rules/phrase.ts';
import { languageName } from '../../words/languages.ts';
import type { Action } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { type Button, MAX_ROWS, type View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';

/**
 * One a row, as few fit side by side on a phone. With more buttons than rows, the shortest neighbours pair up.
 * `width` must not depend on the setting, or a press would move the buttons.
 */
function rowsOf(toggles: readonly { readonly button: Button; readonly width: number }[]): Button[][] {
  const rows = toggles.map((toggle) => [toggle]);
  while (rows.length > MAX_ROWS) {
    const pairs = rows.slice(1).map((row, at) => [...rows[at], ...row]);
    const widths = pairs.map(([left, right, third]) => (third ? Number.POSITIVE_INFINITY : left.width + right.width));
    const at = widths.indexOf(Math.min(...widths));
    rows.splice(at, 2, pairs[at]);
  }
  return rows.map((row) => row.map(({ button }) => button));
}

/** In the language that holds now, which may not be that of the call. */
function settingsView({ play, actor }: Call, preferences: Preferences): View {
  const player = actor.playerId;
  const words = playerWords(play, actor);
  const reminder = reminderSetting(play, player);
  const followsDiscord = languageSetting(play, player) === AUTO;
  const told = (code: Key, isOn: boolean) => words.tell({ code, values: { state: isOn ? 'on' : 'off' } });
  const toggle = (label: Key, isOn: boolean, action: Action) => ({
    button: { label: told(label, isOn), action, style: isOn ? 'success' : undefined } satisfies Button,
    width: told(label, false).length,
  });
  const reminds = reminder !== 'off';
  const buttons = SETTINGS.flatMap(({ name, message }) => {
    const isOn = preferences[name];
    return message?.button ? toggle(message.button, isOn, { do: 'set', player, name, on: !isOn }) : [];
  });
  buttons.push(toggle('button.reminder', reminds, { do: 'reminder', player, on: !reminds }));
  return {
    content: lines(
      words.say('settings.title'),
      ...SETTINGS.map(({ name, message }) => message && told(message.line, preferences[name])),
      told('settings.reminder', reminds),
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
    rows: rowsOf(buttons),
  };
}

export async function changeSettings(
  call: Call,
  { reminder, ...fields }: Omit<Command<'settings'>, 'do'> & { reminder?: boolean },
): Promise<unknown> {
  const preferences = await call.perform({ do: 'settings', ...fields });
  if (reminder !== undefined) await call.perform({ do: 'reminder', on: reminder });
  return call.respond.show(settingsView(call, preferences));
}

export async function changeServerLanguage(
  { play, perform, respond, words }: Call,
  { id, preferredLocale }: Guild,
  language: string,
): Promise<unknown> {
  await perform({ do: 'serverLanguage', guildId: id, language });
  const name = languageName(serverWords(play, id, preferredLocale).language);
  return respond.reply({
    content: words.say(language === AUTO ? 'admin.languageAuto' : 'admin.languageSet', { name }),
  });
}
