import { configDefaults, defineConfig } from 'vitest/config';

/** Slow suites, and those that need something installed, each have a command of their own. */
const SEPARATE = ['faults', 'browser', 'reference'];

const shared = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...shared,
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...SEPARATE.map((name) => `test/${name}/**`)],
        },
      },
      { test: { ...shared, name: 'faults', include: ['test/faults/**/*.test.ts'] } },
      { test: { ...shared, name: 'browser', include: ['test/browser/**/*.test.ts'] } },
      { test: { ...shared, name: 'record', include: ['test/releases/record.ts'] } },
      {
        // The end-to-end tests run again here, with every request checked against Discord's OpenAPI file.
        test: {
          ...shared,
          name: 'reference',
          include: ['test/{reference,e2e,daily}/**/*.test.ts'],
          env: { CHECK_OPENAPI: '1' },
        },
      },
    ],
  },
});
