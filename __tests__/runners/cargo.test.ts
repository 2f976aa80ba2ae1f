import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadRust } from '../../src/languages/rust/language.js';
import { checkedMutants } from '../languages/mutants.js';
import { pullRequest, tempDir } from '../support/repository.js';
import { deep, onBase } from '../support/runnable-samples.js';

/** Tests get a home of their own, in which rustup would find no toolchain. */
const env = { RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') };

const fee = (guard: string, ...tests: string[][]) =>
  `pub fn fee(total: u32) -> u32 {\n${guard}    5\n}\n\n#[cfg(test)]\nmod tests {\n${tests
    .map(([name, check]) => `    #[test]\n    fn ${name}() {\n        assert!(${check});\n    }\n`)
    .join('')}}\n`;
const OLD = [
  ['paid', 'super::fee(10) == 5'],
  ['other', '"a".len() == 1'],
];

test('deep mode keeps inline tests on the base and names them, and `affected` runs only those that matter', async () => {
  const repository = pullRequest(
    {
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n\n[lib]\ndoctest = false\n',
      'src/lib.rs': 'pub mod ship;\n',
      'src/ship.rs': fee('', ...OLD),
    },
    {
      'src/ship.rs': fee('    if total >= 50 {\n        return 0;\n    }\n', ...OLD, ['free', 'super::fee(80) == 0']),
    },
  );
  const { report } = await deep(repository, 'cargo test -q -- --nocapture', ['--max-probes', '2'], { env });
  expect(report.deep.runner).toBe('Cargo');
  expect(report.probes.results).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ kind: 'comparison-boundary', outcome: 'survived' }),
      expect.objectContaining({
        outcome: 'killed',
        killed_by: expect.stringMatching(/^src\/ship.rs::tests::(free|paid)$/),
      }),
    ]),
  );
  expect(onBase(report)).toEqual({ 'tests::free': 'fails' });

  const run = await repository.cli(['affected', '--base', 'main', '--run', '--test-command', 'cargo test'], { env });
  expect(run.status).toBe(0);
  expect(`${run.stdout}${run.stderr}`.match(/\w+(?= \.\.\. ok)/g)?.sort()).toEqual(['free', 'paid']);
  expect(existsSync(join(repository.dir, 'target'))).toBe(false);
});

const SAMPLE = `pub fn sample(codes: &[&str], limit: u8) -> Result<String, String> {
    let (mut total, mut joined) = (0usize, String::with_capacity(16));
    let mask: [u8; 2] = [255, 0x7f];
    for at in 0..codes.len() {
        let code = codes[at].trim();
        let Some(first) = code.chars().filter(|sign| *sign != '-').next() else {
            return Err("no sign is left".into());
        };
        if let Some(rest) = code.strip_prefix("#") {
            joined += rest;
            continue;
        }
        if limit as usize <= code.len() || first == ' ' {
            return Err("it is too long".into());
        }
        let weight;
        weight = match (first, true) {
            ('a', true) => 3,
            _ => mask[1] as usize,
        };
        total += weight.min(9) * 2;
        joined = joined + "+";
    }
    eprintln!("{}", total + 1);
    Ok(joined)
}

#[cfg(test)]
mod tests {
    #[test]
    fn adds() {
        assert!(1 + 1 == 2);
    }
}
`;

test('each edit of Rust compiles, and none is of a test, a log or a message', async () => {
  const mutants = checkedMutants(await loadRust(0), 'sample.rs', [SAMPLE]);
  const folder = tempDir();
  writeFileSync(join(folder, 'lib.rs'), mutants.map((text, index) => `pub mod m${index} {\n${text}}`).join('\n'));
  execFileSync('rustc', ['--edition=2021', '--crate-type=lib', '--emit=metadata', '-Awarnings', 'lib.rs'], {
    cwd: folder,
  });

  for (const edit of [
    '0..=codes',
    'codes[at];',
    'strip_suffix',
    'true) if false',
    'weight * 2',
    'Ok(Default::default())',
  ])
    expect(
      mutants.some((text) => text.includes(edit)),
      edit,
    ).toBe(true);
  const edited = mutants.filter((text) => text.includes('let weight'));
  for (const kept of ['total + 1', '"no sign is left"', 'with_capacity(16)', '1 + 1 == 2'])
    expect(
      edited.filter((text) => !text.includes(kept)),
      kept,
    ).toEqual([]);
});
