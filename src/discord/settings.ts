import type { Command } from '../play/door/door.ts';
import { AUTO, languageSetting, playerWords } from '../play/language.ts';
import { reminderSetting } from '../play/season/reminders.ts';
import type { Call } from './call.ts';
import { settingsView } from './views/settings.ts';

/** Answers in the language that holds after the change. */
export async function changeSettings(
  call: Call,
  { reminder, ...fields }: Omit<Command<'settings'>, 'do'> & { reminder?: boolean },
): Promise<unknown> {
  const { play, actor } = call;
  const preferences = await call.perform({ do: 'settings', ...fields });
  if (reminder !== undefined) await call.perform({ do: 'reminder', on: reminder });
  const { playerId } = actor;
  const followsDiscord = languageSetting(play, playerId) === AUTO;
  return call.respond.show(
    settingsView(playerId, preferences, playerWords(play, actor), followsDiscord, reminderSetting(play, playerId)),
  );
}
