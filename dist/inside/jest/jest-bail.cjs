// Jest's own --bail stops between files. This skips the rest of a file after a failure that will not be retried.
const { circusState } = require('./jest-state.cjs');

globalThis.afterEach?.(() => {
  if (circusState?.currentlyRunningTest?.errors.length && !globalThis[Symbol.for('RETRY_TIMES')]) {
    circusState.testNamePattern = /(?!)/;
  }
});
