import type { TestContext } from 'vitest';

/** Skips a test that this system or user cannot run. `.ci/run` must run them all, so there it fails instead. */
export function needs({ skip }: TestContext, isThere: unknown, what: string): asserts isThere {
  if (isThere) return;
  if (process.env.SKIP_NOTHING) throw new Error(`This test needs ${what}.`);
  skip(`It needs ${what}.`);
}
