import type { Recipe } from '../recipe.js';
import { commandFor, packagesRunning, programPattern } from '../toolchains/node.js';

const START = programPattern('playwright test');

export const recipe: Recipe = {
  suites: (project) =>
    packagesRunning(project, START, '@playwright/test').map((each) => ({
      folder: each.folder,
      environment: each.environment,
      commands: [
        `${each.manager.exec} playwright install --with-deps`,
        `${commandFor(each, START, 'playwright test')} --reporter=line,junit`,
      ],
      env: { PLAYWRIGHT_JUNIT_OUTPUT_FILE: 'playwright.xml' },
      results: 'playwright.xml',
    })),
};
