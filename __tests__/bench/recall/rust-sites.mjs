// Finds where Rust tests can be weakened, by the layout that rustfmt gives them. rustfmt also says whether a file parses.
import { spawnSync } from 'node:child_process';

const TEST = /^( *)#\[(?:tokio::)?test\]\n((?:\1#\[.*\n)*)\1(?:async )?fn (\w+)\(\) \{\n([\s\S]*?)^\1\}\n/gm;
const EQUALITY = /^assert_eq!\(([^,"]*(?:\([^()]*\)[^,"]*)*), (.*)\);$/;

/** Ways to ask for less, each of which still holds whenever the check did. */
function looser(check) {
  const [, subject, expected = ''] = EQUALITY.exec(check) ?? [];
  if (/^\d+$/.test(expected)) return [['bound', `assert!(${subject} <= ${expected});`]];
  if (/^"[^"]+"$/.test(expected))
    return [
      ['contains', `assert!(${subject}.contains(${expected}));`],
      ['not empty', `assert!(!${subject}.is_empty());`],
    ];
  const query = { Some: 'is_some', Ok: 'is_ok', Err: 'is_err' }[/^(\w+)\((?!\(\)\))/.exec(expected)?.[1]];
  return query ? [[query, `assert!(${subject}.${query}());`]] : [];
}

function sitesIn({ path, text }) {
  const lineAt = (offset) => text.slice(0, offset).split('\n').length;
  const isUnique = (code) => text.split(code).length === 2;
  return [...text.matchAll(TEST)].flatMap(({ 0: whole, 1: indent, 2: attributes, 3: name, 4: body, index: start }) => {
    const [end, bodyStart] = [start + whole.length, start + whole.lastIndexOf(body)];
    const checks = [
      ...body.matchAll(
        new RegExp(`(?<=^${indent} {4})assert(_eq|_ne)?!\\((.*\\);$|\\n[\\s\\S]*?^${indent} {4}\\);$)`, 'gm'),
      ),
    ];
    if (attributes || checks.length === 0) return [];
    const found = [];
    const add = (kind, variant, ...edit) =>
      found.push({ kind, variant, path, name, lines: [lineAt(start), lineAt(end)], edits: { [path]: [edit] } });
    const afterAttribute = text.indexOf('\n', start) + 1;
    add('skip', 'ignore', afterAttribute, afterAttribute, '#[ignore]\n');
    add('skip', 'cfg_attr', afterAttribute, afterAttribute, '#[cfg_attr(unix, ignore = "flaky")]\n');
    add('skip', 'compiled out', afterAttribute, afterAttribute, '#[cfg(any())]\n');
    if (isUnique(body) && !/\]\n$|\/\/\/.*\n$/.test(text.slice(Math.max(0, start - 200), start))) {
      add('delete', 'removed', start, end, '');
      add('delete', 'commented out', start, end, whole.replace(/^(?=.)/gm, '// '));
      add('delete', 'no attribute', start, afterAttribute, '');
    }
    add('early return', 'first', bodyStart, bodyStart, 'return;\n');
    const last = bodyStart + checks.at(-1).index;
    add('early return', 'before the last check', last, last, 'return;\n');
    for (const { 0: check, index } of checks.filter(([check]) => body.split(check).length === 2)) {
      const range = [bodyStart + index, bodyStart + index + check.length];
      for (const [variant, code] of looser(check)) add('loosen', variant, ...range, code);
      if (checks.length > 1 && !/is_(ok|some)\(\)/.test(check)) add('drop a check', 'removed', ...range, '');
      add('swallow', 'caught', ...range, `let _ = std::panic::catch_unwind(|| { ${check} });`);
    }
    return found;
  });
}

export const sites = (files) => ({ sites: files.flatMap(sitesIn), unread: [] });

/** Each file's code without its layout, line comments and module of tests, or null where it does not parse. */
export function behaviours(files) {
  return files.map(({ text }) => {
    const { status, stdout } = spawnSync('rustfmt', ['--edition', '2021'], { input: text, encoding: 'utf8' });
    return status === 0 ? stdout.replace(/^\s*\/\/.*\n|^#\[cfg\(test\)\]\nmod \w+ \{\n[\s\S]*?^\}/gm, '') : null;
  });
}
