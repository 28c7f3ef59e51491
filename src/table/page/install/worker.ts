import { clientsClaim } from 'workbox-core';
import { addRoute, type PrecacheEntry, PrecacheFallbackPlugin, precache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';

// The service worker, which is bundled apart. It keeps the page's own files, and sees nothing of any player.

/** The build fills this in. */
declare const PRECACHED: PrecacheEntry[];
declare const self: { skipWaiting(): Promise<void> };

/** After this long, a network that hangs counts as none. */
const PATIENCE_SECONDS = 2;

/** A proxy or a tunnel answers with an error page of its own while the bot is stopped. */
async function refuseErrorPage({ response }: { response: Response }): Promise<Response> {
  if (response.status >= 400) throw new Error(`The page was answered with ${response.status}`);
  return response;
}

const PAGE_PATHS = ['./', 'index.html'].map((address) => new URL(address, location.href).pathname);

precache(PRECACHED);
// The server is asked first, so a reload brings a new release whether or not this worker has been replaced yet.
registerRoute(
  ({ url }) => PAGE_PATHS.includes(url.pathname),
  new NetworkOnly({
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [{ fetchDidSucceed: refuseErrorPage }, new PrecacheFallbackPlugin({ fallbackURL: 'index.html' })],
  }),
);
addRoute();

// A waiting worker would give the old page, offline, to a tab whose storage the new one has written.
void self.skipWaiting();
clientsClaim();
