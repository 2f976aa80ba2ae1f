import type { Recipe } from '../recipe.js';
import { buildRoots } from '../toolchains/files.js';
import { MANIFESTS } from './files.js';

export const recipe: Recipe = {
  suites: ({ tree }) =>
    buildRoots(tree, MANIFESTS).map((folder) => ({
      folder,
      environment: { setup: [{ run: 'cargo install --locked cargo-nextest' }] },
      commands: [
        `printf '[profile.ptg]\\nfail-fast = false\\n[profile.ptg.junit]\\npath = "junit.xml"\\n' > "$RUNNER_TEMP/nextest.toml"`,
        // Unlike `--config-file`, this leaves the project's own settings in force.
        'cargo nextest run --workspace --tool-config-file "ptg:$RUNNER_TEMP/nextest.toml" --profile ptg',
      ],
      results: 'target/nextest/ptg/junit.xml',
    })),
};
