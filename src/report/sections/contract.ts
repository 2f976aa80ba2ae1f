import { compareText } from '../../model/collections.js';
import type { ContractRow } from '../../model/contract.js';
import type { Report } from '../../model/report.js';
import type { Cell, Section } from '../../model/section.js';

/** From requirement to test to environment to outcome. Gaps come first, since a long table is cut. */
export function contractSections({ contract }: Report): Section[] {
  if (!contract) return [];
  const { path, met, commit, digest, rows } = contract;
  const hasPassed = ({ outcome }: ContractRow): number => Number(outcome === 'passed');
  const sorted = rows.toSorted(
    (one, other) =>
      hasPassed(one) - hasPassed(other) ||
      compareText(one.requirement, other.requirement) ||
      compareText(one.test, other.test),
  );
  const count = `${rows.filter(hasPassed).length} of ${rows.length} required results passed`;
  return [
    {
      title: 'Test contract',
      open: true,
      lead: [
        `\`${path}\` is ${met ? 'met' : 'not met'} on commit ${commit.slice(0, 12)}: ${count}.`,
        `Plan \`${digest}\``,
      ],
      columns: ['Requirement', 'Test', 'Environment', 'Outcome'],
      rows: sorted.map(({ requirement, title, test, environment, outcome }): Cell[] => [
        title ? `${requirement}: ${title}` : requirement,
        { code: test },
        environment,
        { text: outcome, tone: outcome === 'passed' ? 'good' : 'gap' },
      ]),
    },
  ];
}
