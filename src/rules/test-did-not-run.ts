import type { Rule } from './rule.js';

export const testDidNotRun: Rule = {
  id: 'PTG015',
  name: 'test-did-not-run',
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
