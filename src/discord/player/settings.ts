import { reminderSetting } from '../../play/daily/index.ts';
import type { Command } from '../../play/index.ts';
import { AUTO, languageSetting, playerWords } from '../../play/player/index.ts';
import type { Call } from '../interactions/call.ts';
import { settingsView } from './settings-view.ts';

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
