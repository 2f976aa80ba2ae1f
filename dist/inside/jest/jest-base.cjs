const { realpathSync } = require('node:fs');
const { createRequire } = require('node:module');
const { join } = require('node:path');

// pnpm shows a package only to those that depend on it, so this goes the way that Jest itself does.
const requireFromCore = ['jest-cli', '@jest/core'].reduce(
  (from, name) => createRequire(from.resolve(name)),
  createRequire(realpathSync(process.argv[1])),
);

exports.JestRunner = requireFromCore('jest-runner').default;

/** The test with a set-up file of this folder before the project's. The option for that would replace them. */
exports.withSetup = (test, name) => {
  const { config } = test.context;
  const setupFilesAfterEnv = [join(__dirname, name), ...config.setupFilesAfterEnv];
  return { ...test, context: { ...test.context, config: { ...config, setupFilesAfterEnv } } };
};
