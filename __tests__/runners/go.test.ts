import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGo } from '../../src/languages/go/language.js';
import { checkedMutants } from '../languages/mutants.js';
import { pullRequest, tempDir } from '../support/repository.js';
import { deep, onBase } from '../support/runnable-samples.js';

/** Shared with the machine, since compiling the standard library would take most of the time. */
const [GOCACHE, GOPATH] = execFileSync('go', ['env', 'GOCACHE', 'GOPATH']).toString().split(/\r?\n/);
const env = { GOCACHE, GOPATH };

const fee = (body: string) => `package ship\n\nfunc Fee(total int) int {\n${body}\treturn 5\n}\n`;
const tests = (name: string, ...checks: string[][]) =>
  `package ${name}\n\nimport "testing"\n${checks
    .map(([title, failure]) => `\nfunc Test${title}(t *testing.T) {\n\tif ${failure} {\n\t\tt.Fail()\n\t}\n}\n`)
    .join('')}`;
const PAID = ['Paid', 'Fee(10) != 5'];

test('deep mode observes, selects and names Go tests, and `affected` runs only those that matter', async () => {
  const repository = pullRequest(
    {
      'go.mod': 'module example.com/shop\n\ngo 1.21\n',
      'ship/fee.go': fee(''),
      'ship/fee_test.go': tests('ship', PAID),
      'ship/other_test.go': tests('ship', ['Other', 'len(t.Name()) != 9']),
    },
    {
      'ship/fee.go': fee('\tif total >= 50 {\n\t\treturn 0\n\t}\n'),
      'ship/fee_test.go': tests('ship', PAID, ['Free', 'Fee(80) != 0']),
    },
  );
  const { report } = await deep(repository, 'go test -cover ./...', ['--max-probes', '3'], { env });
  expect(report.deep.runner).toBe('go test');
  expect(report.probes.results).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ kind: 'comparison-boundary', outcome: 'survived' }),
      expect.objectContaining({ outcome: 'killed', killed_by: 'ship/fee_test.go::TestFree' }),
    ]),
  );
  expect(onBase(report)).toEqual({ TestFree: 'fails' });

  const run = await repository.cli(['affected', '--base', 'main', '--run', '--test-command', 'go test -v ./...'], {
    env,
  });
  expect(run.status).toBe(0);
  expect(`${run.stdout}${run.stderr}`.match(/(?<=--- PASS: )\w+/g)).toEqual(['TestPaid', 'TestFree']);
});

const SAMPLE = `package sample

import (
	"errors"
	"log"
	"strings"
)

func Sample(codes []string, limit int, seen map[string]bool) (string, int, error) {
	total, joined := 0, ""
	for _, raw := range codes {
		code := strings.TrimSpace(raw)
		if known, ok := seen[code]; ok && known {
			continue
		}
		log.Printf("reading %d", total+1)
		switch code {
		case "end":
			break
		}
		width := len(code)
		if width >= limit ||
			strings.HasPrefix(code, "#") {
			return "", 0, errors.New("too long")
		}
		total += len(code) * 2
		joined = joined + code
	}
	if total > limit {
		total = limit
	}
	return joined, total, nil
}
`;

test('each edit of Go compiles, and none is of a log, a message or a clamp', async () => {
  const mutants = checkedMutants(await loadGo(0), 'sample.go', [SAMPLE]);
  const folder = tempDir();
  writeFileSync(join(folder, 'go.mod'), 'module sample\n\ngo 1.21\n');
  for (const [index, text] of mutants.entries())
    writeFileSync(join(folder, `m${index}.go`), text.replace('func Sample', `func Sample${index}`));
  execFileSync('go', ['build', '.'], { cwd: folder });

  for (const edit of ['width > limit', 'HasSuffix', 'total -= ', 'if false { joined =', 'return "", 0, nil; total'])
    expect(
      mutants.filter((text) => text.includes(edit)),
      edit,
    ).toHaveLength(2);
  for (const kept of ['log.Printf("reading %d", total+1)', '"too long"', 'total > limit'])
    expect(
      mutants.filter((text) => !text.includes(kept)),
      kept,
    ).toEqual([]);
});
