import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Most tests start real processes, which a busy machine slows down.
  test: { include: ['__tests__/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000, maxConcurrency: 2 },
});
