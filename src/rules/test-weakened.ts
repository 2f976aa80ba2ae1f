import type { Rule } from './rule.js';

export const testWeakened: Rule = {
  id: 'PTG004',
  name: 'test-weakened',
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
