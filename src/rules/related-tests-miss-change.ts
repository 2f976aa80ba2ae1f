import type { Rule } from './rule.js';

export const relatedTestsMissChange: Rule = {
  id: 'PTG010',
  name: 'related-tests-miss-change',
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
