// Stands in for the `tailscale` command, as cmd/tailscale/cli/{serve_v2,serve_legacy,funnel}.go behave.
// Its state is the JSON file that TAILSCALE_STATE names.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';

const NAME = 'pc.tail1234.ts.net';
const load = () => JSON.parse(readFileSync(process.env.TAILSCALE_STATE, 'utf8'));
const { backend = 'Running', keyExpiry, funnel = 'allowed', isOperator = true, config = {} } = load();

function end(code, text) {
  (code === 0 ? console.log : console.error)(text);
  process.exit(code);
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    json: { type: 'boolean' },
    bg: { type: 'boolean' },
    https: { type: 'string', default: '443' },
    'set-path': { type: 'string' },
  },
});
const [command, target] = positionals;

if (backend === 'NoDaemon') end(1, "failed to connect to local tailscaled; it doesn't appear to be running");
if (command === 'status' && flags.json) {
  const DNSName = backend === 'NeedsLogin' ? '' : `${NAME}.`;
  end(0, JSON.stringify({ BackendState: backend, Self: { DNSName, KeyExpiry: keyExpiry }, Peer: null }));
}
if (command !== 'funnel') end(1, `tailscale: unknown subcommand: ${command}`);
if (target === 'status' && flags.json) end(0, JSON.stringify(config));

if (funnel === 'no attribute') end(1, 'Funnel not available; "funnel" node attribute not set.');
if (funnel !== 'allowed') {
  console.log(
    'Funnel is not enabled on your tailnet.\nTo enable, visit:\n\n  https://login.tailscale.com/f/funnel?node=n1\n',
  );
  // Someone who cannot allow it is not kept waiting, and the exit code hides the failure.
  if (funnel === 'not the owner') process.exit(0);
  while (load().funnel !== 'allowed') await sleep(20);
}

const port = flags.https;
const host = `${NAME}:${port}`;
const { TCP = {}, Web = {}, AllowFunnel = {}, Foreground } = config;
const handlers = Web[host]?.Handlers ?? {};
if (TCP[port]?.TCPForward) end(1, 'error: cannot serve web; already serving TCP');
if (Object.values(Foreground ?? {}).some((one) => one.TCP?.[port])) end(1, 'foreground already exists under this port');
if (target === 'off') {
  if (!Web[host]) end(1, 'error: failed to remove web serve: handler does not exist');
  for (const path of flags['set-path'] ? [flags['set-path']] : Object.keys(handlers)) delete handlers[path];
  if (Object.keys(handlers).length === 0) {
    delete TCP[port];
    delete Web[host];
    delete AllowFunnel[host];
  }
} else {
  if (!flags.bg) end(1, 'Without --bg, this would run until Ctrl+C.');
  // It replaces whatever had that path without a word, and opens the whole port.
  TCP[port] = { HTTPS: true };
  Web[host] = { Handlers: { ...handlers, [flags['set-path'] ?? '/']: { Proxy: `http://127.0.0.1:${target}` } } };
  AllowFunnel[host] = true;
}
if (!isOperator) end(1, 'sending serve config: Access denied: serve config denied');
writeFileSync(
  process.env.TAILSCALE_STATE,
  JSON.stringify({ ...load(), config: { TCP, Web, AllowFunnel, Foreground } }),
);
if (target !== 'off') end(0, `Available on the internet:\n\nhttps://${host}/`);
