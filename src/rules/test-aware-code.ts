import type { Rule } from './rule.js';

export const testAwareCode: Rule = {
  id: 'PTG018',
  name: 'test-aware-code',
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
