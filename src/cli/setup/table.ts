import { once } from 'node:events';
import { connect } from 'node:net';
import { select, text } from '@clack/prompts';
import { isOffInternet, isTailscaleUrl, LOOPBACK, listenFailure, localAddress } from '../../bot/addresses.ts';
import { Advice, TOKEN_SHAPE } from '../../bot/advice.ts';
import { parseSettings, type Settings, settingProblem, type TableSettings } from '../../bot/settings.ts';
import { pageFailure } from '../doctor-table.ts';
import { givenSettings, saveSettings } from './saved-settings.ts';
import { closeFunnel, hasFunnel, openFunnel, privateServices } from './tailscale.ts';
import { answerTo, say } from './terminal.ts';

const OPEN_TO_ALL = `A Funnel opens the table's page to the internet: anyone can load it.
Playing takes a private link from Discord, and nothing else here is opened.`;

const ABOUT_THE_TABLE = `The table is a web page on which players drag the cards. Buttons in Discord
work without it. It needs a public address, which Tailscale gives for free.
${OPEN_TO_ALL}`;

/** A wrong value for one of the other answers must not stop this one. */
function settingsWith(publicUrl: string | undefined): Settings {
  return parseSettings({ ...givenSettings(), DISCORD_TOKEN: '', DAILY_TIMEZONE: '', PUBLIC_URL: publicUrl });
}

const tableAt = (url: string) => settingsWith(url).table as TableSettings;

function currentTable(): TableSettings | undefined {
  const { PUBLIC_URL } = givenSettings();
  return settingProblem({ PUBLIC_URL }) ? undefined : settingsWith(PUBLIC_URL).table;
}

export function addressProblem(typed: string): string | undefined {
  // A lone word is more likely a misspelt `off` or `tailscale` than a computer's name.
  const isAddress = /[.:]|localhost/i.test(typed) && TOKEN_SHAPE.exec(typed)?.[0] !== typed.trim();
  if (!isAddress) return 'That is no address. Give one such as https://freecell.example.com.';
  return settingProblem({ PUBLIC_URL: typed });
}

/** Windows and macOS let us listen on loopback even where another program has that port on every address. */
async function isFree(port: number): Promise<boolean> {
  if (await listenFailure(LOOPBACK, port)) return false;
  const socket = connect(port, LOOPBACK);
  const isAnswered = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return !isAnswered;
}

/** A Funnel to a port that another program has, or will have again, would open that program to the internet. */
async function portForFunnel(wanted: number, before: TableSettings | undefined): Promise<number> {
  const isPrivate = privateServices(before?.publicUrl);
  const isOurs = async () => before && !(await pageFailure(localAddress({ host: LOOPBACK, port: wanted })));
  const mayHave = async (port: number) =>
    port !== settingsWith(undefined).healthPort && !isPrivate(port) && (await isFree(port));
  if ((await mayHave(wanted)) || (await isOurs())) return wanted;
  for (let port = 8081; port < 8200; port++) {
    if (!(await mayHave(port))) continue;
    say('info', `Port ${wanted} of this computer is taken, so the table listens on ${port}.`);
    return port;
  }
  throw new Advice(`Port ${wanted} is taken. Set TABLE_PORT to a free one.`);
}

function closeOldFunnel(before: TableSettings | undefined): void {
  try {
    if (before && isTailscaleUrl(before.publicUrl)) closeFunnel(before.publicUrl, before.port);
  } catch (error) {
    if (!(error instanceof Advice)) throw error;
    say('warn', `The old Funnel may still be open; \`tailscale funnel status\` shows it.\n${error.message}`);
  }
}

async function useTailscale(before: TableSettings | undefined): Promise<void> {
  const { port: wanted, host, trustProxy } = tableAt('https://computer.ts.net');
  const port = await portForFunnel(wanted, before);
  if (port !== wanted) closeOldFunnel(before);
  const isOnLoopback = [LOOPBACK, '0.0.0.0', '::'].includes(host);
  saveSettings({
    PUBLIC_URL: openFunnel(port),
    // Or all players would share the limits of one address.
    ...(!trustProxy?.includes('loopback') && { TRUST_PROXY: trustProxy ? `${trustProxy},loopback` : 'loopback' }),
    ...((port !== wanted || process.env.TABLE_PORT) && { TABLE_PORT: String(port) }),
    ...(!isOnLoopback && { TABLE_HOST: undefined }),
  });
}

function useAddress(typed: string, before: TableSettings | undefined): void {
  const table = tableAt(typed);
  const { protocol, port } = new URL(table.publicUrl);
  const isDirect = protocol === 'http:' && isOffInternet(table.publicUrl);
  const isPortChosen = givenSettings().TABLE_PORT && String(table.port) !== (before && new URL(before.publicUrl).port);
  saveSettings({
    PUBLIC_URL: table.publicUrl.replace(/\/$/, ''),
    ...(isDirect && port && !isPortChosen && { TABLE_PORT: port }),
    // Only a proxy on this computer can reach loopback.
    ...(!isDirect && table.host === LOOPBACK && !table.trustProxy && { TRUST_PROXY: 'loopback' }),
  });
  if (isDirect) say('info', 'That address works only on your own network.');
  else say('info', `Have your HTTPS proxy pass that address on to ${localAddress(table)}\ndocs/hosting.md shows how.`);
}

/** `answer` is `off`, `tailscale` or an address. If Tailscale cannot do it, this throws and changes no setting. */
export async function setTable(answer: string, isTold = false): Promise<void> {
  const before = currentTable();
  if (answer === 'tailscale') {
    if (!isTold) say('warn', OPEN_TO_ALL);
    return useTailscale(before);
  }
  if (answer !== 'off') useAddress(answer, before);
  else saveSettings({ PUBLIC_URL: undefined, ...(before?.trustProxy === 'loopback' && { TRUST_PROXY: undefined }) });
  if (before?.publicUrl !== currentTable()?.publicUrl) closeOldFunnel(before);
}

async function askOnce(initialValue: string, address: string | undefined): Promise<string> {
  const way = await answerTo(
    select({
      message: 'Should players get the table?',
      initialValue,
      options: [
        { value: 'off', label: 'No, buttons only' },
        { value: 'tailscale', label: 'Yes, open it to the internet with Tailscale Funnel', hint: 'no domain needed' },
        { value: 'address', label: 'Yes, at my own domain or address' },
      ],
    }),
  );
  if (way !== 'address') return way;
  const placeholder = 'https://freecell.example.com';
  const validate = (typed = '') => addressProblem(typed);
  return answerTo(text({ message: 'At which address?', placeholder, initialValue: address, validate }));
}

/** So that Enter alone changes nothing, and above all opens nothing to the internet. */
function currentWay(table: TableSettings | undefined): string {
  if (!table) return 'off';
  try {
    return isTailscaleUrl(table.publicUrl) && hasFunnel(table.publicUrl, table.port) ? 'tailscale' : 'address';
  } catch (error) {
    if (error instanceof Advice) return 'tailscale';
    throw error;
  }
}

export async function askForTable(): Promise<void> {
  say('step', ABOUT_THE_TABLE);
  const table = currentTable();
  let way = currentWay(table);
  const address = way === 'address' ? table?.publicUrl : undefined;
  for (;;) {
    const answer = await askOnce(way, address);
    try {
      return await setTable(answer, true);
    } catch (error) {
      if (answer !== 'tailscale' || !(error instanceof Advice)) throw error;
      say('error', `${error.message}\nDo that now and choose Tailscale again, or go on without it.`);
      way = answer;
    }
  }
}
