// What a set-up file can learn in Jest's sandbox.
const stateOf = (name) =>
  globalThis[Object.getOwnPropertySymbols(globalThis).find((symbol) => symbol.description === name)];

/** Undefined under another test framework than Jest's own. */
exports.circusState = stateOf('JEST_STATE_SYMBOL');
exports.testPath = stateOf('$$jest-matchers-object')?.state.testPath;
