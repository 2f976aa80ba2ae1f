import type { Rule } from './rule.js';

export const lemonTest: Rule = {
  id: 'PTG011',
  name: 'lemon-test',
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
