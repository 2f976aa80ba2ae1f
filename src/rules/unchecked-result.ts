import type { Rule } from './rule.js';

export const uncheckedResult: Rule = {
  id: 'PTG008',
  name: 'unchecked-result',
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
