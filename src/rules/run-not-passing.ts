import type { Rule } from './rule.js';

export const runNotPassing: Rule = {
  id: 'PTG014',
  name: 'run-not-passing',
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
