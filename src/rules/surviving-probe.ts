import type { Rule } from './rule.js';

export const survivingProbe: Rule = {
  id: 'PTG006',
  name: 'surviving-probe',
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
