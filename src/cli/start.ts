import { requireNotLost } from '../store/database.ts';
import { withDiskAdvice } from '../store/faults.ts';
import { Advice } from './advice.ts';
import type { RunningBot } from './bot.ts';
import { NO_TOKEN } from './login-advice.ts';
import { serve } from './serve.ts';
import type { Settings } from './settings.ts';
import type { TableSettings } from './table-settings.ts';

function tableLine({ publicUrl, host, port, clientSecret }: TableSettings): string {
  const waysIn = clientSecret ? 'by link and as an Activity' : 'by link';
  return `The table is at ${publicUrl}, ${waysIn}. It listens on ${host}, port ${port}.`;
}

function greeting({ inviteUrl, registrationFailure }: RunningBot): string {
  const invitation = `Invite it to a server: ${inviteUrl}`;
  const failure = registrationFailure();
  if (failure === null) return `FreeCell is running. ${invitation}`;
  return [
    `FreeCell is running, but could not register its commands: ${failure}`,
    'They may be missing or out of date in Discord. It keeps trying, and `freecell-bot doctor` says when that has worked.',
    invitation,
  ].join('\n');
}

export async function start(settings: Settings): Promise<void> {
  if (!settings.token) throw new Advice(NO_TOKEN);
  withDiskAdvice(settings.databasePath, () => requireNotLost(settings.databasePath));
  await serve({
    settings,
    onReady(bot) {
      console.log(greeting(bot));
      if (settings.table) console.log(tableLine(settings.table));
    },
  });
}
