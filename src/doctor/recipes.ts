/** How to make one test runner write the reports that add evidence. */
export interface Recipe {
  readonly runner: string;
  /** A project uses it when a file of this name holds this text. */
  readonly sign: readonly [file: RegExp, text: RegExp];
  readonly setup: readonly string[];
  readonly command: string;
  readonly results: string;
  readonly coverage?: string;
}

const PACKAGE = /(^|\/)package\.json$/;
const NODE = ['uses: actions/setup-node@v4', 'run: npm ci'];

export const RECIPES: readonly Recipe[] = [
  {
    runner: 'pytest',
    sign: [
      /(^|\/)(pyproject\.toml|pytest\.ini|tox\.ini|setup\.cfg|conftest\.py|[\w-]*requirements[\w-]*\.txt|test_\w+\.py)$/,
      /pytest|^def test/m,
    ],
    setup: ['uses: actions/setup-python@v5', 'run: pip install -e . pytest pytest-cov'],
    command: 'pytest --junitxml=junit.xml --cov --cov-report=xml',
    results: 'junit.xml',
    coverage: 'coverage.xml',
  },
  {
    runner: 'vitest',
    sign: [PACKAGE, /"vitest\b/],
    setup: NODE,
    command: 'npx vitest run --reporter=junit --outputFile=vitest.xml --coverage --coverage.reporter=lcov',
    results: 'vitest.xml',
    coverage: 'coverage/lcov.info',
  },
  {
    runner: 'jest',
    sign: [PACKAGE, /"jest\b/],
    setup: [...NODE, 'run: npm install --no-save jest-junit'],
    command: 'npx jest --reporters=default --reporters=jest-junit --coverage',
    results: 'junit.xml',
    coverage: 'coverage/lcov.info',
  },
  {
    runner: 'mocha',
    sign: [PACKAGE, /"mocha\b/],
    setup: NODE,
    command: 'npx mocha --reporter xunit --reporter-option output=mocha.xml',
    results: 'mocha.xml',
  },
  {
    runner: 'node',
    sign: [PACKAGE, /\bnode\b.* --test\b/],
    setup: NODE,
    command: 'node --test --test-reporter=junit --test-reporter-destination=node-test.xml',
    results: 'node-test.xml',
  },
  {
    runner: 'go test',
    sign: [/(^|\/)go\.mod$/, /^module /m],
    setup: ['uses: actions/setup-go@v5', 'run: go install gotest.tools/gotestsum@latest'],
    command: 'gotestsum --junitfile gotestsum.xml -- -coverprofile=coverage.out ./...',
    results: 'gotestsum.xml',
    coverage: 'coverage.out',
  },
  {
    runner: 'maven',
    sign: [/(^|\/)pom\.xml$/, /<project/],
    setup: [],
    command: 'mvn -B test',
    results: '**/surefire-reports/TEST-*.xml',
  },
  {
    runner: 'gradle',
    sign: [/(^|\/)build\.gradle(\.kts)?$/, /\S/],
    setup: [],
    command: './gradlew test',
    results: '**/build/test-results/**/TEST-*.xml',
  },
  {
    runner: 'cargo test',
    sign: [/(^|\/)Cargo\.toml$/, /\[(package|workspace)\]/],
    setup: [
      'run: cargo install --locked cargo-nextest',
      `run: printf '[profile.ci.junit]\\npath = "junit.xml"\\n' > "$RUNNER_TEMP/nextest.toml"`,
    ],
    command: 'cargo nextest run --config-file "$RUNNER_TEMP/nextest.toml" --profile ci',
    results: 'target/nextest/ci/junit.xml',
  },
];

/** A complete workflow that runs these runners, then the check. */
export function workflowFor(recipes: readonly Recipe[]): string {
  const steps = new Set(recipes.flatMap(({ setup, command }) => [...setup, `run: ${command}`]));
  const input = (name: string, paths: readonly (string | undefined)[]): string[] => {
    const lines = [...new Set(paths)].flatMap((path) => (path ? [`            ${path}`] : []));
    return lines.length > 0 ? [`          ${name}: |`, ...lines] : [];
  };
  const inputs = [
    ...input(
      'test-results',
      recipes.map(({ results }) => results),
    ),
    ...input(
      'coverage',
      recipes.map(({ coverage }) => coverage),
    ),
  ];
  return [
    'name: PR Test Guard',
    'on:',
    '  pull_request:',
    '    types: [opened, synchronize, reopened, labeled, unlabeled]',
    '  merge_group:',
    'permissions:',
    '  contents: read',
    'jobs:',
    '  test-guard:',
    '    runs-on: ubuntu-latest',
    '    steps:',
    ...['uses: actions/checkout@v4', ...steps, 'uses: org/ptg@v1'].map((step) => `      - ${step}`),
    ...(inputs.length > 0 ? ['        with:', ...inputs] : []),
    '',
  ].join('\n');
}
