import { format, parse } from 'node:path';
import open from 'open';
import { type Playground, startPlayground } from '../playground/playground.ts';
import { errorCode } from '../store/faults.ts';
import { forgetPosts } from '../store/forget-posts.ts';
import { Advice } from './advice.ts';
import { serve } from './serve.ts';
import type { Settings } from './settings.ts';

const DAILY_WITHIN_MS = 30_000;

/** The host's settings, less everything that belongs to a real bot which may be running beside this one. */
function playgroundSettings(settings: Settings, { token, apiUrl }: Playground): Settings {
  const { dir, name } = parse(settings.databasePath);
  return {
    ...settings,
    token,
    apiUrl,
    databasePath: format({ dir, name: `${name}-playground`, ext: '.db' }),
    healthPort: settings.token ? undefined : settings.healthPort,
    // Routine lines would bury the page's address.
    logLevel: settings.logLevel === 'info' ? 'warn' : settings.logLevel,
  };
}

function isAtDesktop(): boolean {
  const { CI, SSH_CONNECTION, DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME } = process.env;
  if (!process.stdout.isTTY || CI || SSH_CONNECTION) return false;
  return process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME);
}

async function postDaily({ standIn, admin }: Playground): Promise<void> {
  await standIn.ready();
  admin.dismiss(await admin.run('/freecell-admin daily', { channel: admin.channel }).final());
  await standIn.waitFor('the daily post', () => admin.channel.messages().length > 0, DAILY_WITHIN_MS);
}

async function show(stage: Playground): Promise<void> {
  const { url } = stage;
  console.log("Preparing today's daily deal.");
  await postDaily(stage).catch((error: Error) => console.log(`Opening without the daily post. ${error.message}`));
  console.log(`The playground is at ${url}\nPress Ctrl+C to stop. Your games are kept.`);
  // Without a browser, the printed address still serves.
  if (isAtDesktop()) await open(url).catch(() => {});
}

export async function playground(settings: Settings, port: number | undefined): Promise<void> {
  const stage = await startPlayground({ port, botName: 'FreeCell' }).catch((error: unknown) => {
    if (!['EADDRINUSE', 'EACCES'].includes(errorCode(error))) throw error;
    throw new Advice(`Port ${port} is taken or not allowed. Choose another with --port, or leave it out.`);
  });
  try {
    await serve({
      settings: playgroundSettings(settings, stage),
      beforeConnecting: forgetPosts,
      onReady: () => show(stage),
    });
  } finally {
    await stage.close();
  }
}
