import { configDefaults, defineConfig } from 'vitest/config';

/** Suites that take minutes or need something installed. A file such as `x.faults.test.ts` lies beside its subject. */
const SEPARATE = ['faults', 'browser', 'reference'];

const SLOW = {
  name: 'slow',
  description: 'Takes many seconds, so `npm run test:slow` runs it and `npm test` does not',
};

/** A wait ends when its condition holds, so a long limit costs nothing, and a busy machine fails no test. */
const shared = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000, interval: 20 } },
  tags: [SLOW],
};

const filesOf = (suite: string) => `test/**/*.${suite}.test.ts`;

export default defineConfig({
  test: {
    // For two cores, as every suite spends part of its time waiting.
    maxWorkers: 3,
    projects: [
      {
        test: {
          ...shared,
          name: 'main',
          // Loading discord.js and warming the solver again for each file would add half a minute.
          isolate: false,
          setupFiles: ['test/support/plain-exports.ts'],
          include: ['test/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...SEPARATE.map(filesOf)],
        },
      },
      { test: { ...shared, name: 'faults', include: [filesOf('faults')] } },
      { test: { ...shared, name: 'browser', include: [filesOf('browser')] } },
      { test: { ...shared, name: 'reference', include: [filesOf('reference')], env: { CHECK_OPENAPI: '1' } } },
      { test: { ...shared, name: 'screens', include: ['test/words/print-screens.ts'] } },
      { test: { ...shared, name: 'record', include: ['test/releases/record.ts'] } },
    ],
  },
});
