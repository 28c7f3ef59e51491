import { Advice, commandLine, NO_TOKEN } from '../bot/advice.ts';
import type { RunningBot } from '../bot/bot.ts';
import { serve } from '../bot/serve.ts';
import type { Settings, TableSettings } from '../bot/settings.ts';
import { withDiskAdvice } from '../db/faults.ts';
import { requireNotLost } from '../play/restore/index.ts';
import { describeDayEnd } from './day-end.ts';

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
    `They may be missing or out of date in Discord. It keeps trying, and ${commandLine('doctor')} says when that has worked.`,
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
      console.log(`A new daily deal opens at ${describeDayEnd(settings.dailyTimezone)}.`);
      if (settings.table) console.log(tableLine(settings.table));
    },
  });
}
