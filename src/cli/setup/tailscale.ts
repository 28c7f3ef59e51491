import { spawnSync } from 'node:child_process';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { Advice } from '../../bot/advice.ts';
import { errorCode } from '../../db/faults.ts';
import { fail, isInTerminal, say } from './terminal.ts';

/** The only ports that a Funnel can have. */
const FUNNEL_PORTS = [443, 8443, 10_000];
const ANSWER_WITHIN_MS = 20_000;
/** Tailscale waits for as long as it takes its owner to follow a link and allow a first Funnel. */
const ALLOW_WITHIN_MS = 600_000;
const ADMIN = 'https://login.tailscale.com/admin';

/** The desktop apps do not put their command on the PATH. */
const IN_APP: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Applications/Tailscale.app/Contents/MacOS/Tailscale',
  win32: join(process.env.ProgramFiles ?? 'C:\\Program Files', 'Tailscale', 'tailscale.exe'),
};

const onLinux = (advice: string) => (process.platform === 'linux' ? advice : undefined);
const SIGN_IN = onLinux('Run `sudo tailscale up`, and follow its link to sign in') ?? 'Open its app and sign in';
const START = onLinux('Run `sudo systemctl enable --now tailscaled`') ?? 'Open its app';

/** By `BackendState`. */
const NOT_CONNECTED: Record<string, string> = {
  NeedsMachineAuth: `Tailscale has not approved this computer yet. Approve it at ${ADMIN}/machines`,
  Stopped: `Tailscale is switched off. ${onLinux('Run `sudo tailscale up`') ?? 'Open its app and connect'}.`,
  Starting: 'Tailscale is still connecting. Check the network, and wait a moment.',
  InUseOtherUser: 'Another user of this computer has Tailscale open. Have them disconnect it.',
};

const Status = z.object({
  BackendState: z.string(),
  Self: z.object({ DNSName: z.string().optional(), KeyExpiry: z.string().nullish() }).nullish(),
});

const record = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value).nullish();
/** `TCP` is keyed by port, `Web` and `AllowFunnel` by `name:port`, and `Handlers` by path. */
const Served = z.object({
  TCP: record(z.unknown()),
  Web: record(z.object({ Handlers: record(z.object({ Proxy: z.string().optional() })) })),
  AllowFunnel: record(z.boolean()),
});
/** `Foreground` has what is served only while someone's terminal stays open. */
const Config = Served.extend({ Foreground: record(Served) })
  .nullable()
  .transform((config) => config ?? {});
type Config = z.output<typeof Config>;

/** `shown` passes its output through as it comes, since that may be a link which it then waits on. */
function tailscale(args: string[], shown = false) {
  for (const program of ['tailscale', IN_APP[process.platform] ?? []].flat()) {
    const run = spawnSync(program, args, {
      encoding: 'utf8',
      stdio: ['ignore', shown ? 'inherit' : 'pipe', 'pipe'],
      timeout: shown && isInTerminal() ? ALLOW_WITHIN_MS : ANSWER_WITHIN_MS,
      // The status lists every other device.
      maxBuffer: Number.POSITIVE_INFINITY,
      // Or the Mac's app may open its window instead.
      env: { ...process.env, TAILSCALE_BE_CLI: '1' },
    });
    if (errorCode(run.error) !== 'ENOENT') return run;
  }
  throw new Advice('Tailscale is not installed. Get it from https://tailscale.com/download and sign in. It is free.');
}

const saidBy = ({ stderr }: { stderr: string | null }) => (stderr?.trim() ? `\nIt said: ${stderr.trim()}` : '');

function report<Shape extends z.ZodType>(args: string[], shape: Shape): z.output<Shape> {
  const run = tailscale([...args, '--json']);
  try {
    return shape.parse(JSON.parse(run.stdout));
  } catch {
    throw new Advice(`Tailscale is not running, or is too old. ${START}, or update it.${saidBy(run)}`);
  }
}

function connectedSelf(): { name: string; keyExpiry: string | undefined } {
  const { BackendState: state, Self: self } = report(['status'], Status);
  if (state !== 'Running') throw new Advice(NOT_CONNECTED[state] ?? `Tailscale is signed out. ${SIGN_IN}.`);
  if (!self?.DNSName) throw new Advice(`Tailscale has no name for this computer. Turn on MagicDNS at ${ADMIN}/dns`);
  return { name: self.DNSName.replace(/\.$/, ''), keyExpiry: self.KeyExpiry ?? undefined };
}

const readConfig = (): Config => report(['funnel', 'status'], Config);

const leadsTo = (tablePort: number, proxy = '') =>
  new RegExp(`^(http://)?(127\\.0\\.0\\.1|localhost):${tablePort}/?$`).test(proxy);

function hostOf(url: string): string {
  const { hostname, port } = new URL(url);
  return `${hostname}:${port || 443}`;
}

const handlersOn = ({ Web }: z.output<typeof Served>, port: number) =>
  Object.entries(Web ?? {}).flatMap(([host, { Handlers }]) =>
    host.endsWith(`:${port}`) ? Object.entries(Handlers ?? {}) : [],
  );

const isUnused = (served: z.output<typeof Served>, port: number) =>
  !served.TCP?.[port] && handlersOn(served, port).length === 0;

/** A Funnel opens every path of its port, so another service's private path rules a port out too. */
function mayTake(config: Config, port: number, tablePort: number): boolean {
  if (!Object.values(config.Foreground ?? {}).every((served) => isUnused(served, port))) return false;
  const handlers = handlersOn(config, port);
  const isOurs = handlers.length > 0 && handlers.every(([path, to]) => path === '/' && leadsTo(tablePort, to.Proxy));
  return isOurs || isUnused(config, port);
}

const isOpen = (config: Config, host: string, tablePort: number) =>
  Boolean(config.AllowFunnel?.[host]) && leadsTo(tablePort, config.Web?.[host]?.Handlers?.['/']?.Proxy);

function whyNotOpened(run: { stderr: string | null }): Advice {
  if (!/access denied/i.test(run.stderr ?? '')) {
    return new Advice(
      'Tailscale has not allowed a Funnel. The owner of its account must follow the link above, if there is one, or ' +
        `turn on HTTPS at ${ADMIN}/dns and Funnel at ${ADMIN}/acls${saidBy(run)}`,
    );
  }
  const advice = onLinux(`Run \`sudo tailscale set --operator=${userInfo().username}\` once.`);
  return new Advice(
    `Tailscale does not let this user change it. ${advice ?? 'Do this as the user who signed in to it.'}`,
  );
}

/** Tells whether Tailscale serves a port of this computer to its own network only, other than at `ownUrl`. */
export function privateServices(ownUrl: string | undefined): (port: number) => boolean {
  connectedSelf();
  const { Web, AllowFunnel } = readConfig();
  const handlers = Object.entries(Web ?? {})
    .filter(([host]) => !AllowFunnel?.[host] && host !== (ownUrl && hostOf(ownUrl)))
    .flatMap(([, { Handlers }]) => Object.values(Handlers ?? {}));
  return (port) => handlers.some((to) => leadsTo(port, to.Proxy));
}

/** Opens `tablePort` of this computer to the internet, and gives its address. Whatever else is served stays as it is. */
export function openFunnel(tablePort: number): string {
  const { name, keyExpiry } = connectedSelf();
  const config = readConfig();
  const open = FUNNEL_PORTS.find((port) => isOpen(config, `${name}:${port}`, tablePort));
  const port = open ?? FUNNEL_PORTS.find((one) => mayTake(config, one, tablePort));
  if (!port) {
    throw new Advice(
      'Other services already use all three ports that a Funnel can have, and are left as they are. ' +
        '`tailscale funnel status` lists them. Turn one off, or use a domain.',
    );
  }
  if (!open) {
    if (port !== 443)
      say('info', `Another service already has Tailscale's port 443 and keeps it. The table takes ${port}.`);
    say('step', 'Asking Tailscale for a Funnel. If it shows a link, open that and allow it.');
    const run = tailscale(['funnel', '--bg', ...(port === 443 ? [] : [`--https=${port}`]), String(tablePort)], true);
    // Where a Funnel is not allowed, it may print that and still exit with 0.
    if (!isOpen(readConfig(), `${name}:${port}`, tablePort)) throw whyNotOpened(run);
  }
  if (keyExpiry) {
    say(
      'warn',
      `Tailscale will sign this computer out on ${keyExpiry.slice(0, 10)}, which closes the table.\n` +
        `To prevent that, choose Disable key expiry for it at ${ADMIN}/machines`,
    );
  }
  return new URL(`https://${name}:${port}`).origin;
}

/** Whether a Funnel at `url` leads to `tablePort`. */
export function hasFunnel(url: string, tablePort: number): boolean {
  return isOpen(readConfig(), hostOf(url), tablePort);
}

/** Closes the Funnel at `url`, if it leads to `tablePort`. */
export function closeFunnel(url: string, tablePort: number): void {
  if (!hasFunnel(url, tablePort)) return;
  const port = Number(new URL(url).port || 443);
  // With no path named, it would remove all of that port's.
  const path = handlersOn(readConfig(), port).length > 1 ? ['--set-path=/'] : [];
  const args = ['funnel', `--https=${port}`, ...path, 'off'];
  const run = tailscale(args);
  const command = `${onLinux('sudo ') ?? ''}tailscale ${args.join(' ')}`;
  if (hasFunnel(url, tablePort)) fail(`The old Funnel is still open. To close it, run \`${command}\`.${saidBy(run)}`);
  else say('info', 'The old Funnel is closed.');
}
