import type { Rule } from './rule.js';

export const rollbackSurvives: Rule = {
  id: 'PTG009',
  name: 'rollback-survives',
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
