import { Advice } from './advice.ts';
import { NO_TOKEN } from './login-advice.ts';
import { serve } from './serve.ts';
import type { Settings } from './settings.ts';

export async function start(settings: Settings): Promise<void> {
  if (!settings.token) throw new Advice(NO_TOKEN);
  await serve({
    settings,
    onReady: ({ inviteUrl }) => console.log(`FreeCell is running. Invite it to a server: ${inviteUrl}`),
  });
}
