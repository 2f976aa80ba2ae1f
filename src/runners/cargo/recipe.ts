import type { Recipe } from '../recipe.js';
import { buildRoots } from '../toolchains/files.js';

export const recipe: Recipe = {
  suites: ({ tree }) =>
    buildRoots(tree, /(^|\/)Cargo\.toml$/).map((folder) => ({
      folder,
      environment: { setup: [{ run: 'cargo install --locked cargo-nextest' }] },
      commands: [
        `printf '[profile.ci.junit]\\npath = "junit.xml"\\n' > "$RUNNER_TEMP/nextest.toml"`,
        'cargo nextest run --config-file "$RUNNER_TEMP/nextest.toml" --profile ci',
      ],
      results: 'target/nextest/ci/junit.xml',
    })),
};
