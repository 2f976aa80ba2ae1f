import type { Rule } from './rule.js';

// NOT BUILT
export const TRIAGE_RULES: readonly Rule[] = [];
