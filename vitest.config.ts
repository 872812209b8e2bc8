import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Tests run on the built package, loaded by Node itself, as users load it.
const shared = {
  server: { deps: { external: [/\/dist\//] } },
  testTimeout: 120_000,
  hookTimeout: 300_000,
};

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'node',
          // A test of a limit may take two gigabytes, and the default leaves one of two cores idle.
          maxWorkers: Math.min(availableParallelism(), 3),
          include: ['test/**/*.test.ts'],
          exclude: ['test/{chromium,runtimes,scaling}/**'],
        },
      },
      { test: { ...shared, name: 'chromium', include: ['test/chromium/*.test.ts'] } },
      { test: { ...shared, name: 'scaling', include: ['test/scaling/*.test.ts'] } },
      {
        test: {
          ...shared,
          name: 'runtimes',
          include: ['test/runtimes/*.test.ts'],
          fileParallelism: false,
        },
      },
    ],
  },
});
