import type { Rule } from './rule.js';

export const flakyTest: Rule = {
  id: 'PTG016',
  name: 'flaky-test',
  defaultLevel: 'warn',
  needs: 'nothing',
  weight: 'low',
  summary: '',
  firesWhen: '',
  why: '',
  example: '',
  quietWhen: '',
  run: () => ({ findings: [], skipped: 'NOT BUILT' }),
};
