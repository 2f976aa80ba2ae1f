import type { Rule } from './rule.js';

export const contractNotMet: Rule = {
  id: 'PTG017',
  name: 'contract-not-met',
  defaultLevel: 'error',
  needs: 'nothing',
  weight: 'low',
  summary: '',
  firesWhen: '',
  why: '',
  example: '',
  quietWhen: '',
  run: () => ({ findings: [], skipped: 'NOT BUILT' }),
};
