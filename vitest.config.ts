import { configDefaults, defineConfig } from 'vitest/config';

/** Suites that take minutes or need something installed each have a command of their own. */
const SEPARATE = ['faults', 'browser', 'reference'];

const SLOW = {
  name: 'slow',
  description: 'Takes many seconds, so `npm run test:slow` runs it and `npm test` does not',
};

/** Real processes and browsers on a shared machine can lose a race with a timer. A second failure still fails. */
const inRealTime = { retry: process.env.CI ? 1 : 0 };

const shared = { testTimeout: 60_000, hookTimeout: 60_000, tags: [SLOW] };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...shared,
          name: 'main',
          // Loading discord.js and warming the solver again for each file would add half a minute.
          isolate: false,
          include: ['test/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...SEPARATE.map((name) => `**/*.${name}.test.ts`)],
        },
      },
      { test: { ...shared, ...inRealTime, name: 'faults', include: ['test/**/*.faults.test.ts'] } },
      { test: { ...shared, ...inRealTime, name: 'browser', include: ['test/**/*.browser.test.ts'] } },
      { test: { ...shared, name: 'screens', include: ['test/words/print-screens.ts'] } },
      { test: { ...shared, name: 'record', include: ['test/releases/record.ts'] } },
      { test: { ...shared, name: 'reference', include: ['test/**/*.reference.test.ts'], env: { CHECK_OPENAPI: '1' } } },
    ],
  },
});
