import type { Rule } from './rule.js';

export const uncoveredChange: Rule = {
  id: 'PTG002',
  name: 'uncovered-change',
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
