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
      ...SEPARATE.map((name) => ({ test: { ...shared, name, include: [`test/${name}/**/*.test.ts`] } })),
    ],
  },
});
