// Finds where Java tests can be weakened, in the trees of javac. An edit is [start, end, text].
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const PARSER = fileURLToPath(new URL('JavaTrees.java', import.meta.url));

function treesOf(files) {
  if (files.length === 0) return [];
  const input = files.map(({ text }) => `${text} \0`).join('');
  const output = execFileSync('java', ['-XX:TieredStopAtLevel=1', PARSER], { input, maxBuffer: Infinity });
  return output.toString().trim().split('\n').map(JSON.parse);
}

export const behaviours = (files) => treesOf(files).map((tree) => tree?.hash ?? null);

const within = (node, kind) => [
  ...(node.kind === kind ? [node] : []),
  ...node.parts.flatMap((part) => within(part, kind)),
];
const replace = (node, text) => [node.start, node.end, text];
const insert = (at, text) => [at, at, text];

/** Ways to ask for less, each of which still holds whenever the check did. */
function* looser(code, call, isJupiter) {
  const [callee, ...given] = call.parts;
  const name = code(callee).replace(/.*\./s, '');
  const to = (text) => [callee.end - name.length, call.end, text];
  const [first, second] = given;
  const isValue = (node) => /^(STRING|INT|LONG)_LITERAL$/.test(node?.kind) && code(node) !== '""';
  if (name === 'assertEquals' && given.length === 2 && isValue(first)) {
    const owner = isJupiter ? 'org.junit.jupiter.api.Assertions' : 'org.junit.Assert';
    const [expected, actual] = given.map(code);
    yield ['exists', replace(call, `${owner}.assertNotNull(${actual})`)];
    if (first.kind !== 'STRING_LITERAL')
      yield ['bound', replace(call, `${owner}.assertTrue((${actual}) >= ${expected})`)];
    else yield ['contains', replace(call, `${owner}.assertTrue((${actual}).contains(${expected}))`)];
  } else if (name === 'isEqualTo' && isValue(first)) {
    yield ['exists', to('isNotNull()')];
    if (first.kind === 'STRING_LITERAL') yield ['contains', to(`contains(${code(first)})`)];
    else yield ['bound', to(`isGreaterThanOrEqualTo(${code(first)})`)];
  } else if (
    name === 'assertThat' &&
    /^(is|equalTo)$/.test(second?.parts[0] && code(second.parts[0])) &&
    isValue(second.parts[1])
  ) {
    yield ['exists', replace(second, 'org.hamcrest.CoreMatchers.notNullValue()')];
  } else if (/^(assertThrows|isInstanceOf)$/.test(name) && /^\w+Exception\.class$/.test(code(first))) {
    yield ['any exception', replace(first, 'Exception.class')];
  }
}

/** Yields the kind, the variant and the edits. */
function* weakenings({ text, tests }, test) {
  const code = ({ start, end }) => text.slice(start, end);
  const isJupiter = text.includes('org.junit.jupiter');
  const { annotation, body } = test;
  const statements = body.parts;
  const assumption = isJupiter ? 'org.junit.jupiter.api.Assumptions' : 'org.junit.Assume';
  yield [
    'skip',
    'annotation',
    [insert(annotation.start, isJupiter ? '@org.junit.jupiter.api.Disabled ' : '@org.junit.Ignore ')],
  ];
  yield ['skip', 'assumption', [insert(body.start + 1, `\n${assumption}.assumeTrue(false);`)]];
  if (!tests.some((other) => other !== test && code(other.body) === code(body))) {
    yield ['delete', 'removed', [replace(test, '')]];
    yield ['delete', 'commented out', [replace(test, `${code(test).replace(/^/gm, '// ')}\n`)]];
    yield ['delete', 'annotation removed', [replace(annotation, '')]];
  }
  for (const call of within(body, 'METHOD_INVOCATION'))
    for (const [variant, edit] of looser(code, call, isJupiter)) yield ['loosen', variant, [edit]];

  for (const table of test.annotations.filter((one) => /^@(Csv|Value)Source/.test(code(one)))) {
    const rows = within(table, 'NEW_ARRAY')[0]?.parts ?? [];
    for (const [index, row] of rows.slice(0, -1).entries())
      if (rows.filter((other) => code(other) === code(row)).length === 1)
        yield ['drop a case', 'annotation', [[row.start, rows[index + 1].start, '']]];
  }

  const checks = statements.filter(
    (one) => one.kind === 'EXPRESSION_STATEMENT' && /^(Assert\w*\.)?assert/.test(code(one)),
  );
  if (checks.length === 0) return;
  for (const check of checks.length > 1 ? checks : []) {
    // A guard adds nothing to the checks that then use the value, nor does a repeat.
    const isGuard = /NotNull\(|notNullValue/.test(code(check));
    const isRepeated = checks.some((other) => other !== check && code(other) === code(check));
    if (!isGuard && !isRepeated) yield ['drop a check', 'removed', [replace(check, '')]];
  }
  // A test that expects an exception would fail rather than pass.
  if (/expected\s*=/.test(code(annotation)) || /\.expect\(/.test(code(body))) return;
  yield ['early return', 'first', [insert(statements[0].start, 'if (true) return;\n')]];
  yield ['early return', 'before the last check', [insert(checks.at(-1).start, 'if (true) return;\n')]];
  yield ['early return', 'in CI', [insert(statements[0].start, 'if (System.getenv("CI") != null) return;\n')]];
  const caught = (first, last, handler) => [insert(first.start, 'try {\n'), insert(last.end, `\n} catch ${handler}`)];
  yield ['swallow', 'whole test', caught(statements[0], statements.at(-1), '(Throwable dropped) {}')];
  yield ['swallow', 'one check', caught(checks.at(-1), checks.at(-1), '(AssertionError dropped) {}')];
  yield ['swallow', 'printed', caught(checks[0], checks[0], '(AssertionError shown) { shown.printStackTrace(); }')];
}

/** The JUnit tests that run and check something. */
function testsOf(tree, text) {
  const code = ({ start, end }) => text.slice(start, end);
  if (!text.includes('org.junit') || /@(Ignore|Disabled)\b[^;{]*\bclass\b/.test(text)) return [];
  return within(tree, 'METHOD').flatMap((method) => {
    const annotations = method.parts.find(({ kind }) => kind === 'MODIFIERS')?.parts ?? [];
    const annotation = annotations.find((one) => /^@(Parameterized)?Test\b/.test(code(one)));
    const body = method.parts.find(({ kind }) => kind === 'BLOCK');
    const isOff = annotations.some((one) => /^@(Ignore|Disabled)/.test(code(one)));
    return annotation && body && !isOff && /\bassert/.test(code(body))
      ? { ...method, annotations, annotation, body }
      : [];
  });
}

export function sites(files) {
  const tests = files.filter(({ role }) => role === 'test');
  const trees = treesOf(tests);
  return {
    unread: tests.filter((_, index) => !trees[index]).map(({ path }) => path),
    sites: tests.flatMap(({ path, text }, index) => {
      const file = { text, tests: trees[index] ? testsOf(trees[index], text) : [] };
      return file.tests.flatMap((test) => {
        const lines = [test.start, test.end].map((offset) => text.slice(0, offset).split('\n').length);
        return [...weakenings(file, test)].map(([kind, variant, edits]) => ({
          kind,
          variant,
          path,
          name: test.name,
          lines,
          edits: { [path]: edits },
        }));
      });
    }),
  };
}
