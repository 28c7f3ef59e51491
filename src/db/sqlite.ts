import { createRequire } from 'node:module';
// biome-ignore lint/style/noRestrictedImports: only its types.
import type Driver from 'better-sqlite3';

/**
 * Version 13 comes with its binaries, and needs Node-API 10 (Node 22.14). Version 12 serves only the Nodes before that:
 * compiled for Node 24.19, it aborts the process when a statement is collected (nodejs/node#65446).
 * scripts/ready.js makes the same choice.
 */
const PACKAGE = Number(process.versions.napi) >= 10 ? 'better-sqlite3-13' : 'better-sqlite3';

function load(): typeof Driver {
  try {
    return createRequire(import.meta.url)(PACKAGE);
  } catch (cause) {
    // Both are optional, so npm says nothing when it leaves one out.
    const advice = 'Install the bot again with this Node. In its own folder, `npm start` does that.';
    throw new Error(`${PACKAGE}, the database driver for Node ${process.versions.node}, is missing. ${advice}`, {
      cause,
    });
  }
}

/** The only way to SQLite, as two copies of it in one process would undo each other's file locks. */
export const Database = load();
export type Database = Driver.Database;
