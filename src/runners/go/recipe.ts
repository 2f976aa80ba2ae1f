import type { Recipe } from '../recipe.js';
import { buildRoots } from '../toolchains/files.js';

export const recipe: Recipe = {
  suites: ({ tree }) =>
    buildRoots(tree, /(^|\/)go\.mod$/).map((folder) => ({
      folder,
      environment: {
        setup: [
          { uses: 'actions/setup-go@v7', with: { 'go-version': 'stable' } },
          { run: 'go install gotest.tools/gotestsum@latest' },
        ],
      },
      commands: ['gotestsum --junitfile gotestsum.xml -- -coverprofile=coverage.out ./...'],
      results: 'gotestsum.xml',
      coverage: 'coverage.out',
    })),
};
