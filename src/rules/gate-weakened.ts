import type { Rule } from './rule.js';

export const gateWeakened: Rule = {
  id: 'PTG013',
  name: 'gate-weakened',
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
