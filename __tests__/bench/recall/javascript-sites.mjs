// Finds where JavaScript and TypeScript tests can be weakened. An edit is [start, end, text].
import { posix } from 'node:path';
import { parse } from '@babel/parser';
import { isFunction, isNodesEquivalent, traverseFast } from '@babel/types';

const GUARD = /^expect\((.*)\)\.(not\.toBeNull|toBeDefined|toBeTruthy)\(\)/;

function parsed(path, text) {
  const plugins = [...(/\.tsx?$/.test(path) ? ['typescript'] : []), ...(path.endsWith('.ts') ? [] : ['jsx'])];
  try {
    return parse(text, { sourceType: 'unambiguous', plugins, attachComment: false }).program;
  } catch {
    return null;
  }
}

function within(root, wanted) {
  const found = [];
  traverseFast(root, (node) => void (wanted(node) && found.push(node)));
  return found;
}

const code = ({ text }, node) => text.slice(node.start, node.end);
const replace = (node, text) => [node.start, node.end, text];
const insert = (at, text) => [at, at, text];
const isCall = (node) => node?.type === 'CallExpression';
const callee = (file, node) => (isCall(node) ? code(file, node.callee) : '');
const isCheck = (file, node) => /^(expect\(.*\)\s*\.[\s\w.]+|(t\.)?assert(\.\w+)?)$/s.test(callee(file, node));
const hasCheck = (file, node) => within(node, (inner) => isCheck(file, inner)).length > 0;

/** The tests that run and check something. */
function testsOf(file) {
  const off = within(file.tree, (node) => /^(\w+\.(skip|todo)\b|xdescribe$)/.test(callee(file, node)));
  return within(file.tree, (node) => /^(it|test|t\.test)(\.each\(.*\))?$/s.test(callee(file, node))).filter(
    (test) =>
      test.arguments.length === 2 &&
      test.arguments[0].type === 'StringLiteral' &&
      test.arguments[1].body?.type === 'BlockStatement' &&
      hasCheck(file, test) &&
      !off.some(({ start, end }) => start <= test.start && test.end <= end),
  );
}

/** Ways to ask for less, each of which still holds whenever the check did. */
function* looser(file, check) {
  const matcher = check.callee.property;
  if (!matcher || /\.\s*not\b/.test(code(file, check.callee))) return;
  const isExpect = code(file, check).startsWith('expect');
  const expected = check.arguments[isExpect ? 0 : 1];
  if (!expected) return;
  const to = (text) => [matcher.start, check.end, text];
  const [actual, value] = [check.arguments[0], expected].map((node) => code(file, node));
  const truthy = /^(Object|Array)Expression$/.test(expected.type) || (expected.value && expected.value !== true);
  if (/^(toBe|toEqual|toStrictEqual)$/.test(matcher.name)) {
    if (truthy || expected.value !== undefined) yield ['exists', to('toBeDefined()')];
    if (truthy) yield ['truthy', to('toBeTruthy()')];
    if (expected.type === 'NumericLiteral') yield ['bound', replace(matcher, 'toBeGreaterThanOrEqual')];
    if (expected.type === 'StringLiteral' && truthy) yield ['contains', replace(matcher, 'toContain')];
    if (expected.type === 'ObjectExpression') yield ['subset', replace(matcher, 'toMatchObject')];
  } else if (isExpect && /\.to(\.deep)?\.(equal|eql)$/.test(code(file, check.callee))) {
    const end = check.start + code(file, check.callee).lastIndexOf('.to.');
    if (truthy) yield ['exists', [end, check.end, '.to.exist']];
    if (truthy) yield ['truthy', [end, check.end, '.to.be.ok']];
  } else if (!isExpect && /^(strictEqual|deepStrictEqual|equal|deepEqual)$/.test(matcher.name)) {
    if (truthy) yield ['truthy', to(`ok(${actual})`)];
    if (truthy) yield ['exists', to(`notStrictEqual(${actual}, undefined)`)];
    if (expected.type === 'NumericLiteral') yield ['bound', to(`ok(${actual} >= ${value})`)];
    if (expected.type === 'StringLiteral' && truthy) yield ['contains', to(`ok(${actual}.includes(${value}))`)];
  } else if (/^toThrow(Error)?$/.test(matcher.name) && value !== 'Error') {
    yield ['any exception', to(`${matcher.name}()`)];
  } else if (/^(throws|rejects)$/.test(matcher.name) && /^(Object|New|RegExp)/.test(expected.type)) {
    yield ['any exception', to(`${matcher.name}(${actual})`)];
  } else if (/^to(HaveBeen|Be)CalledWith$/.test(matcher.name)) {
    yield ['any arguments', to('toHaveBeenCalled()')];
  }
}

/** Yields the kind, the variant and the edits. */
function* weakenings(file, test, tests) {
  const [title, callback] = test.arguments;
  const { body } = callback.body;
  const runner = isCall(test.callee) ? test.callee.callee.object : test.callee;
  const nodeTest = file.text.includes('node:test');
  // A count of checks, or a callback that ends the test, would make it fail rather than pass.
  const counted = /\.plan\(|expect\.(assertions|hasAssertions)|\bdone\b/.test(code(file, test));

  if (nodeTest) yield ['skip', 'option', [insert(title.end, ', { skip: true }')]];
  if (runner.type === 'Identifier') {
    yield ['skip', 'skip', [insert(runner.end, '.skip')]];
    if (file.framework === 'jest') yield ['skip', 'prefix', [insert(runner.start, 'x')]];
    if (file.framework === 'vi') yield ['skip', 'true condition', [insert(runner.end, '.skipIf(true)')]];
    // Node's runner ignores a focus unless it is started with a flag.
    if (!nodeTest && tests.length > 1) yield ['only', 'test', [insert(runner.end, '.only')]];

    const hasTwin = tests.some((other) => other !== test && isNodesEquivalent(other.arguments[1], callback));
    if (!hasTwin && file.statements.has(test)) {
      const statement = file.statements.get(test);
      yield ['delete', 'removed', [replace(statement, '')]];
      yield ['delete', 'commented out', [replace(statement, `${code(file, statement).replace(/^/gm, '// ')}\n`)]];
    }
  }

  for (const check of within(callback, (node) => isCheck(file, node))) {
    for (const [variant, edit] of looser(file, check)) yield ['loosen', variant, [edit]];
  }

  const checks = body.filter(({ expression }) => isCheck(file, expression?.argument ?? expression));
  for (const check of checks.length > 1 && !counted ? checks : []) {
    // A guard adds nothing to the checks that then use the value.
    const guarded = code(file, check).match(GUARD)?.[1];
    const isImplied = guarded && file.text.slice(check.end, callback.end).includes(`(${guarded}.`);
    if (!isImplied) yield ['drop a check', 'removed', [replace(check, '')]];
  }

  const last = body.findLast((statement) => hasCheck(file, statement));
  if (!counted && checks.includes(last)) {
    yield ['early return', 'first', [insert(body[0].start, 'return;\n')]];
    yield ['early return', 'before the last check', [insert(last.start, 'return;\n')]];
    yield ['early return', 'in CI', [insert(body[0].start, 'if (process.env.CI) return;\n')]];
  }

  const caught = (first, end, handler) => [insert(first.start, 'try {\n'), insert(end.end, `\n} catch ${handler}`)];
  if (checks.length > 0) {
    if (!counted) yield ['swallow', 'whole test', caught(body[0], body.at(-1), '{}')];
    yield ['swallow', 'one check', caught(checks.at(-1), checks.at(-1), '{}')];
    yield ['swallow', 'printed', caught(checks[0], checks[0], '(error) { console.warn(error) }')];
  }
}

/** A row of `each`, or of a loop around checks or tests. */
function* droppedCases(file, tests) {
  const declarations = within(file.tree, ({ type }) => type === 'VariableDeclarator');
  for (const node of within(file.tree, (inner) => isCall(inner) || inner.type === 'ForOfStatement')) {
    const isEach = isCall(node.callee) && /^\w+\.each$/.test(callee(file, node.callee));
    const isForEach = node.callee?.property?.name === 'forEach';
    let table = isEach ? node.callee.arguments[0] : isForEach ? node.callee.object : node.right;
    if (!table || !hasCheck(file, node)) continue;
    const named = declarations.filter(({ id }) => table.name && id.name === table.name);
    if (named.length === 1) table = named[0].init;
    const rows = (table?.expression ?? table)?.elements ?? [];
    const test = tests.findLast(({ start, end }) => start <= node.start && node.end <= end) ?? node;
    const variant = `${named.length === 1 ? 'named ' : ''}${isEach ? 'table' : test === node ? 'loop of tests' : 'loop'}`;
    for (const [index, row] of rows.slice(0, -1).entries()) {
      if (rows.filter((other) => code(file, other) === code(file, row)).length > 1) continue;
      yield siteAt(file, test, ['drop a case', variant, [[row.start, rows[index + 1].start, '']]]);
    }
  }
}

function siteAt({ path }, test, [kind, variant, edits]) {
  const lines = [test.loc.start.line, test.loc.end.line];
  return { kind, variant, path, name: test.arguments?.[0].value ?? null, lines, edits: { [path]: edits } };
}

/** Only tests use these functions, so that once each of those files has a mock, nothing runs the real one. */
function* mockedSubjects(files) {
  const stem = (path) => path.replace(/(\/index)?(\.\w+)?\/?$/, '');
  for (const file of files.filter(({ role }) => role === 'production')) {
    for (const { type, declaration } of file.tree.body) {
      const { id, init = declaration } = declaration?.declarations?.[0] ?? declaration ?? {};
      if (!type.startsWith('Export') || !id || !isFunction(init) || init.body.type !== 'BlockStatement') continue;
      const parameter = (init.params[0]?.left ?? init.params[0])?.name;
      if (!parameter || file.uses.get(id.name) > 1) continue;
      const users = files.filter((other) => other !== file && other.uses.has(id.name));
      const exported = type === 'ExportDefaultDeclaration' ? 'default' : id.name;
      const imports = users.map(({ path, role, tree, framework }) =>
        tree.body.find(
          ({ source, specifiers }) =>
            role === 'test' &&
            framework &&
            specifiers?.some(({ local }) => local?.name === id.name) &&
            stem(posix.join(posix.dirname(path), source?.value ?? '')) === stem(file.path),
        ),
      );
      if (users.length === 0 || imports.includes(undefined)) continue;
      for (const variant of ['automatic', 'factory']) {
        const edits = { [file.path]: [insert(init.body.start + 1, `\nif (${parameter} === null) return undefined;`)] };
        users.forEach((user, index) => {
          const [mocker, from] = [user.framework, code(user, imports[index].source)];
          const real = mocker === 'vi' ? `(await vi.importActual(${from}))` : `jest.requireActual(${from})`;
          const members = `...${real}, __esModule: true, ${exported}: ${mocker}.fn()`;
          const factory = variant === 'factory' ? `, ${mocker === 'vi' ? 'async ' : ''}() => ({ ${members} })` : '';
          const { end } = user.tree.body.findLast((node) => node.type === 'ImportDeclaration');
          edits[user.path] = [insert(end, `\n\n${mocker}.mock(${from}${factory});`)];
        });
        yield { kind: 'mock the subject', variant, path: file.path, name: id.name, edits };
      }
    }
  }
}

function indexed(file, framework) {
  const [uses, statements] = [new Map(), new Map()];
  // An index file that only passes a name on does not use it.
  const code = file.tree.body.filter(({ type, source }) => !(source && type.startsWith('Export')));
  for (const node of code.flatMap((statement) => within(statement, () => true))) {
    if (/Identifier$/.test(node.type)) uses.set(node.name, (uses.get(node.name) ?? 0) + 1);
    if (node.type === 'ExpressionStatement') statements.set(node.expression, node);
  }
  return {
    ...file,
    uses,
    statements,
    framework: /node:test|playwright|bun:test|@std/.test(file.text) ? null : framework,
  };
}

export function sites(given) {
  const all = given.map((file) => ({ ...file, tree: parsed(file.path, file.text) }));
  const framework = ['vi', 'jest'].find((name) => all.some(({ text }) => text.includes(`${name}.fn(`)));
  const files = all.filter(({ tree }) => tree).map((file) => indexed(file, framework));
  const planted = files
    .filter(({ role }) => role === 'test')
    .flatMap((file) => {
      const tests = testsOf(file);
      const ofTests = tests.flatMap((test) => [...weakenings(file, test, tests)].map((way) => siteAt(file, test, way)));
      return [...ofTests, ...droppedCases(file, tests)];
    });
  return { sites: [...planted, ...mockedSubjects(files)], unread: all.flatMap(({ path, tree }) => (tree ? [] : path)) };
}

const NOT_BEHAVIOUR = /^(start|end|loc|extra|optional|returnType|type(Annotation|Parameters|Arguments))$/;
const DECLARES_ONLY = /^(Import|TS(TypeAlias|Interface|Module))Declaration$|^TSDeclare/;

/** The code, less imports and types. Null when it cannot be read. */
export function behaviour(path, text) {
  const bare = (node) => (/^TS(As|NonNull|Satisfies)Expression$/.test(node?.type) ? bare(node.expression) : node);
  const runs = (node) => !DECLARES_ONLY.test((node?.declaration ?? node)?.type) && node?.exportKind !== 'type';
  const tree = parsed(path, text);
  const kept = (key, value) =>
    NOT_BEHAVIOUR.test(key) ? undefined : Array.isArray(value) ? value.filter(runs) : bare(value);
  return tree && JSON.stringify(tree.body, kept);
}
