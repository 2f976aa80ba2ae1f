import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.build/vite',
  test: {
    include: ['__tests__/**/*.test.ts'],
    // Many tests start real processes, which a busy machine slows down.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxConcurrency: 2,
    // More workers than cores, since some tests only wait for a time-out.
    maxWorkers: '150%',
    // The source is loaded once for each worker, and transformed only when it changes.
    isolate: false,
    experimental: { fsModuleCache: true, fsModuleCachePath: '.build/vitest' },
  },
});
