import { findRule } from '../../config/rules.js';
import type { Comparison } from '../../model/repository.js';
import type { Candidate } from '../../model/rule.js';
import { isEnforced, leafOf, type Run } from '../../runners/settings/model.js';
import { isComputed, readArguments, valuesOf } from '../../runners/shell/options.js';
import type { Gates } from '../gates.js';
import { inHead, whereLost } from './places.js';

interface Demand {
  readonly input: string;
  /** Completes "it no longer". */
  readonly text: string;
}

const EVIDENCE = ['coverage', 'coverage-contexts', 'test-results'];

/** Compares what all the workflows together ask of this tool. */
export function relaxedInputs(base: Gates, head: Gates, comparison: Comparison): Candidate[] {
  const stepsOf = ({ workflows }: Gates): Run[] => workflows.filter((run) => run.family === 'guard' && isEnforced(run));
  const steps = stepsOf(head);
  const [step] = steps;
  if (!step) return [];
  const kept = new Set(steps.flatMap(demandsOf).map(({ text }) => text));
  const isComputedNow = (input: string): boolean => steps.some((run) => inputOf(run, input).some(isComputed));
  return stepsOf(base).flatMap((run) => {
    const { path, line } = leafOf(run);
    const lines = base.side
      .text(path)
      .split('\n')
      .slice(line - 1);
    const lost = demandsOf(run).filter(({ input, text }) => !kept.has(text) && !isComputedNow(input));
    return [...new Set(lost.map(({ input }) => input))].map((input) => {
      const texts = lost.filter((demand) => demand.input === input).map(({ text }) => text);
      const offset = Math.max(
        lines.findIndex((each) => each.includes(input)),
        0,
      );
      return {
        ...(whereLost([{ path, line: line + offset }], comparison) ?? inHead(leafOf(step))),
        message: `The workflow relaxes this check: it no longer ${texts.join(' or ')}.`,
        help: `Restore \`${input}\`, or have the change approved in a pull request of its own.`,
        evidence: { kind: `policy-relaxed ${input}` },
        key: `input ${input}`,
      };
    });
  });
}

function inputOf({ args }: Run, name: string): string[] {
  return valuesOf(readArguments(args, /^--(?!deep|no-config)/), `--${name}`);
}

function demandsOf(run: Run): Demand[] {
  const rules = inputOf(run, 'fail-on').flatMap((names) =>
    names.split(/[\s,]+/).flatMap((name) => findRule(name)?.id ?? []),
  );
  const demand = (applies: boolean, input: string, text: string): Demand[] => (applies ? [{ input, text }] : []);
  return [
    ...rules.map((id) => ({ input: 'fail-on', text: `fails on ${id}` })),
    ...EVIDENCE.flatMap((input) => demand(inputOf(run, input).some(Boolean), input, `reads ${input}`)),
    ...inputOf(run, 'contract').flatMap((path) => demand(path !== '', 'contract', `verifies ${path}`)),
    ...demand(
      inputOf(run, 'deep').some((value) => /^(true)?$/i.test(value)),
      'deep',
      'runs deep mode',
    ),
    ...demand(
      /^(base)?$/i.test(inputOf(run, 'config-from').at(-1) ?? 'head'),
      'config-from',
      'takes its policy from the base',
    ),
    ...demand(
      inputOf(run, 'allow-override').some((value) => !/^(true)?$/i.test(value)),
      'allow-override',
      'limits the override label',
    ),
    ...demand(inputOf(run, 'no-config').length === 0, 'no-config', 'reads its configuration'),
  ];
}
