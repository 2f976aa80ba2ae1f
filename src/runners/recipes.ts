import { recipe as cargo } from './cargo/recipe.js';
import { recipe as django } from './django/recipe.js';
import { recipe as go } from './go/recipe.js';
import { recipe as gradle } from './gradle/recipe.js';
import { recipe as jest } from './jest/recipe.js';
import { recipe as maven } from './maven/recipe.js';
import { recipe as mocha } from './mocha/recipe.js';
import { recipe as node } from './node/recipe.js';
import { recipe as playwright } from './playwright/recipe.js';
import { recipe as pytest } from './pytest/recipe.js';
import type { Recipe } from './recipe.js';
import { recipe as unittest } from './unittest/recipe.js';
import { recipe as vitest } from './vitest/recipe.js';

export const RECIPES: readonly Recipe[] = [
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
];
