import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { format, parse } from 'node:path';
import open from 'open';
import { LOOPBACK, localAddress, tryPort } from '../bot/addresses.ts';
import { Advice, commandLine } from '../bot/advice.ts';
import type { RunningBot } from '../bot/bot.ts';
import { within } from '../bot/scheduler.ts';
import { serve } from '../bot/serve.ts';
import type { Settings, TableSettings } from '../bot/settings.ts';
import { errorCode } from '../db/faults.ts';
import { allDailyChannels, type ChannelSettings, forgetPosts } from '../play/daily/index.ts';
import { type Playground, startPlayground } from '../playground/playground.ts';

const DAILY_WITHIN_MS = 30_000;

function playgroundFile({ databasePath }: Settings, ext: string): string {
  const { dir, name } = parse(databasePath);
  return format({ dir, name: `${name}-playground`, ext });
}

/** 0, which takes any free port, if none was kept. */
const readPort = async (file: string) => Number(await readFile(file, 'utf8').catch(() => 0));
const keepPort = (file: string, port: number | string) => writeFile(file, String(port)).catch(() => {});

/** The host's settings, less everything that belongs to a real bot which may be running beside this one. */
function playgroundSettings(settings: Settings, { token, apiUrl }: Playground): Settings {
  return {
    ...settings,
    token,
    apiUrl,
    databasePath: playgroundFile(settings, '.db'),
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

/** Sends the day's post if the admin's settings make it due. It is turned on only in a playground's first run. */
async function postDaily({ standIn, admin }: Playground, bot: RunningBot, kept?: ChannelSettings): Promise<void> {
  console.log("Preparing today's daily deal.");
  await standIn.ready();
  // The role of Ping me went with the last run, so it is made again.
  const options = kept ? kept.pingMe && { 'ping-me': true } : { channel: admin.channel };
  if (options) admin.dismiss(await admin.run('/freecell-admin daily', options).final());
  await within(DAILY_WITHIN_MS, [bot.tick()]);
}

async function show({ url }: Playground, tableUrl: string): Promise<void> {
  console.log(`The playground is at ${url}`);
  console.log(`Type /freecell table there to drag the cards, as an Activity or by a link to ${tableUrl}`);
  console.log(`To put the bot on a real Discord server, run ${commandLine('setup')}.`);
  console.log('Press Ctrl+C to stop. Your games are kept.');
  // Without a browser, the printed address still serves.
  if (isAtDesktop()) await open(url).catch(() => {});
}

async function startOn(port: number | undefined): Promise<Playground> {
  return startPlayground({ port, botName: 'FreeCell', activities: true }).catch((error: unknown) => {
    if (!['EADDRINUSE', 'EACCES'].includes(errorCode(error))) throw error;
    throw new Advice(`Port ${port} is taken or not allowed. Choose another with --port, or leave it out.`);
  });
}

/** A page that is still open reconnects only to the port that it came from. */
async function startOnLastPort(portFile: string): Promise<Playground> {
  return startOn(await readPort(portFile)).catch(() => {
    console.log('The last port cannot be used, so the playground has a new address.');
    return startOn(undefined);
  });
}

/** With a token, the table's settings belong to a real bot, which may be running. Without one they are meant for us. */
async function playgroundTable(
  { token, table }: Settings,
  clientSecret: string,
  portFile: string,
): Promise<{ table: TableSettings; remember(): Promise<void> }> {
  if (table && !token) return { table: { ...table, clientSecret }, remember: async () => {} };
  // A browser keeps a table's session only for the port that it came from.
  const port = await tryPort(LOOPBACK, await readPort(portFile)).catch(() => tryPort(LOOPBACK, 0));
  return {
    table: { publicUrl: `http://${LOOPBACK}:${port}/`, host: LOOPBACK, port, trustProxy: undefined, clientSecret },
    remember: () => keepPort(portFile, port),
  };
}

export async function playground(settings: Settings, port: number | undefined): Promise<void> {
  const portFile = playgroundFile(settings, '.port');
  const running = await (port === undefined ? startOnLastPort(portFile) : startOn(port));
  try {
    const tablePortFile = playgroundFile(settings, '.table-port');
    const { table, remember } = await playgroundTable(settings, running.standIn.clientSecret, tablePortFile);
    running.mapActivityTo(localAddress(table));
    const ownSettings = { ...playgroundSettings(settings, running), table };
    // The port is kept once a run has got as far as showing its address.
    const hasRun = existsSync(ownSettings.databasePath) && existsSync(portFile);
    let kept: ChannelSettings | undefined;
    await serve({
      settings: ownSettings,
      beforeConnecting(db) {
        forgetPosts(db);
        [kept] = allDailyChannels({ db });
      },
      async onReady(bot) {
        if (kept || !hasRun) {
          await postDaily(running, bot, kept).catch((error: Error) =>
            console.log(`Opening without the daily post. ${error.message}`),
          );
        }
        await keepPort(portFile, new URL(running.url).port);
        await remember();
        await show(running, table.publicUrl);
      },
    });
  } finally {
    await running.close();
  }
}
