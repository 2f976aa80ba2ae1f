// What `doctor` and `plan` say, as text.
import type { Diagnosis } from '../../engine/doctor/diagnosis.js';
import type { Plan } from '../../model/contract.js';

export function diagnosisText({ observations, workflow }: Diagnosis): string {
  const lines = observations.map(
    ({ state, area, text }) => `${state.padEnd(9)}${area.padEnd(15)}${text.replace(/\n\s*/g, ' ')}`,
  );
  return `${lines.join('\n')}\n\nA workflow for .github/workflows/test-guard.yml:\n\n${workflow}`;
}

export function planText({ contract, commit, digest, environments, notes }: Plan): string {
  const blocks = environments.map(({ name, command, required }) => {
    const lines = required.flatMap(({ requirement, pattern, tests }) =>
      (tests.length > 0 ? tests : [`${pattern}  (to be found in the results)`]).map(
        (test) => `  ${requirement}  ${test}`,
      ),
    );
    return [`${name}: ${command}`, ...(lines.length > 0 ? new Set(lines) : ['  nothing is required'])].join('\n');
  });
  return `${[`Plan for ${contract} at ${commit}\nDigest ${digest}`, ...blocks, ...notes].join('\n\n')}\n`;
}
