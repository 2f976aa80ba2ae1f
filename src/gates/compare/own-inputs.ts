import { findRule, meansAll } from '../../config/rules.js';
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

const FAILS_ON_ALL = 'fails on every rule';
const EVIDENCE = ['coverage', 'coverage-contexts', 'test-results'];

/** Compares what all the workflows together ask of this tool. */
export function relaxedInputs(base: Gates, head: Gates, comparison: Comparison): Candidate[] {
  const stepsOf = ({ workflows }: Gates): Run[] => workflows.filter((run) => run.family === 'guard' && isEnforced(run));
  const steps = stepsOf(head);
  const [step] = steps;
  if (!step) return [];
  const kept = new Set(steps.flatMap(demandsOf).map(({ text }) => text));
  const isComputedNow = (input: string): boolean => steps.some((run) => inputOf(run, input).some(isComputed));
  // A least grade that comes with a step's first `fail-on` relaxes nothing.
  const isOutweighed = (input: string, old: Run): boolean =>
    (input === 'fail-on' && kept.has(FAILS_ON_ALL)) ||
    (input === 'min-confidence' &&
      !inputOf(old, 'fail-on').some(Boolean) &&
      steps.some((run) => inputOf(run, 'fail-on').some(Boolean)));
  return stepsOf(base).flatMap((run) => {
    const { path, line } = leafOf(run);
    const lines = base.side
      .text(path)
      .split('\n')
      .slice(line - 1);
    const lost = demandsOf(run).filter(
      ({ input, text }) => !kept.has(text) && !isComputedNow(input) && !isOutweighed(input, run),
    );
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
  const names = inputOf(run, 'fail-on').flatMap((list) => list.split(/[\s,]+/));
  const rules = names.flatMap((name) => findRule(name)?.id ?? []);
  const leastGrade = inputOf(run, 'min-confidence').at(-1)?.trim().toLowerCase() || 'possible';
  const demand = (applies: boolean, input: string, text: string): Demand[] => (applies ? [{ input, text }] : []);
  return [
    ...rules.map((id) => ({ input: 'fail-on', text: `fails on ${id}` })),
    ...demand(names.some(meansAll), 'fail-on', FAILS_ON_ALL),
    ...demand(leastGrade !== 'proven', 'min-confidence', 'fails on likely findings'),
    ...demand(leastGrade === 'possible', 'min-confidence', 'fails on possible findings'),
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
