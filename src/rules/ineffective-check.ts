import type { Rule } from './rule.js';

export const ineffectiveCheck: Rule = {
  id: 'PTG012',
  name: 'ineffective-check',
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
