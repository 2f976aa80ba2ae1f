import { cargo } from './cargo/index.js';
import { django } from './django/index.js';
import { go } from './go/index.js';
import { gradle } from './gradle/index.js';
import { jest } from './jest/index.js';
import { maven } from './maven/index.js';
import { mocha } from './mocha/index.js';
import { node } from './node/index.js';
import { OTHER_RUNNERS } from './others.js';
import { playwright } from './playwright/index.js';
import { pytest } from './pytest/index.js';
import type { Runner } from './runner.js';
import { unittest } from './unittest/index.js';
import { vitest } from './vitest/index.js';

export const RUNNERS: readonly Runner[] = [
  pytest,
  unittest,
  django,
  vitest,
  jest,
  mocha,
  node,
  playwright,
  go,
  maven,
  gradle,
  cargo,
  ...OTHER_RUNNERS,
];
