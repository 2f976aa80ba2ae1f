import type { Rule } from './rule.js';

export const weakAssertion: Rule = {
  id: 'PTG003',
  name: 'weak-assertion',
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
