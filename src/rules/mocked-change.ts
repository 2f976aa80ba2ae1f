import type { Rule } from './rule.js';

export const mockedChange: Rule = {
  id: 'PTG005',
  name: 'mocked-change',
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
