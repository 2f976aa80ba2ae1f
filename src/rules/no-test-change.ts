import type { Rule } from './rule.js';

export const noTestChange: Rule = {
  id: 'PTG001',
  name: 'no-test-change',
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
