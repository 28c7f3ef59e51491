import { readFile, writeFile } from 'node:fs/promises';
import { tryPort } from '../bot/ports.ts';
import type { Settings } from '../bot/settings.ts';
import { LOOPBACK, type TableSettings } from '../bot/table-settings.ts';

/** A browser keeps a table's session only for the port that it came from. */
async function lastOrFreePort(portFile: string): Promise<number> {
  const last = Number(await readFile(portFile, 'utf8').catch(() => 0));
  return tryPort(LOOPBACK, last).catch(() => tryPort(LOOPBACK, 0));
}

/** With a token, the table's settings belong to a real bot, which may be running. Without one they are meant for us. */
export async function playgroundTable(
  { token, table }: Settings,
  clientSecret: string,
  portFile: string,
): Promise<{ table: TableSettings; remember(): Promise<void> }> {
  if (table && !token) return { table: { ...table, clientSecret }, remember: async () => {} };
  const port = await lastOrFreePort(portFile);
  return {
    table: { publicUrl: `http://${LOOPBACK}:${port}/`, host: LOOPBACK, port, trustProxy: undefined, clientSecret },
    remember: () => writeFile(portFile, String(port)).catch(() => {}),
  };
}
