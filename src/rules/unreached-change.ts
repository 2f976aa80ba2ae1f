import type { Rule } from './rule.js';

export const unreachedChange: Rule = {
  id: 'PTG007',
  name: 'unreached-change',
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
