import type { Import } from '../../../model/facts.js';
import { blockEnd, type LogicalLine } from '../syntax/scanner.js';
import type { Source } from '../syntax/source.js';

export interface PythonImport extends Import {
  readonly forTypes: boolean;
}

export const TYPE_CHECKING = /^(?:el)?if[\s(]+(?:\w+\.)?(?:TYPE_CHECKING|MYPY)[\s)]*:/;

const STATEMENT = /^(?:(?:try|else|if|elif|except|def)\b[^:\n]*:\s*)?(?:lazy +)?((?:import|from)\b[\s\S]*)/;
const BY_CALL = /(?<![\w'"])(?:import_module|importorskip)\(\s*['"]([\w.]+)['"]/g;
const ASSIGNED_CALL = /^(\w+)\s*=\s*[\w.]*(?:import_module|importorskip)\(\s*['"]([\w.]+)['"][^()]*\)$/;

/** The name under which a module that a call imports is known to the code around the call. */
export function importedByCall(specifier: string): string {
  return `import(${specifier})`;
}

/** Whether a statement only binds a name to a module, as in `numpy = pytest.importorskip("numpy")`. */
export function isImportAssignment(text: string): boolean {
  return ASSIGNED_CALL.test(text);
}

export function readImports(source: Source, lines: readonly LogicalLine[]): PythonImport[] {
  const imports: PythonImport[] = [];
  let typesEnd = 0;
  lines.forEach((logical, index) => {
    const text = source.slice(logical);
    if (index >= typesEnd && TYPE_CHECKING.test(text)) typesEnd = blockEnd(lines, index);
    if (!text.includes('import')) return;
    const place = { line: source.lineAt(logical.start), forTypes: index < typesEnd };
    for (const binding of bindings(text)) imports.push({ ...binding, ...place });
  });
  return imports;
}

type Binding = Omit<Import, 'line'>;

function bindings(text: string): Binding[] {
  const statements = STATEMENT.exec(text)?.[1];
  if (statements)
    return statements
      .replace(/#.*|[\\()]/g, ' ')
      .split(';')
      .flatMap(statementBindings);
  const [, local, module] = ASSIGNED_CALL.exec(text) ?? [];
  if (local && module) return [{ local, module, name: null }];
  return [...text.matchAll(BY_CALL)].map(([, module = '']) => ({ local: importedByCall(module), module, name: null }));
}

function statementBindings(statement: string): Binding[] {
  const [, from, list = ''] = /^\s*(?:from\b([\s\S]+?))?\bimport\b([\s\S]*)/.exec(statement) ?? [];
  const module = from?.replace(/\s/g, '');
  if (module === '__future__') return [];
  return list.split(',').flatMap((item): Binding[] => {
    const [written = '', alias] = item.trim().split(/\sas\s/);
    const name = written.replace(/\s/g, '');
    const local = alias?.trim() ?? name;
    if (!name) return [];
    if (module) return [{ local, module, name: name === '*' ? null : name }];
    if (alias || !name.includes('.')) return [{ local, module: name, name: null }];
    const top = name.slice(0, name.indexOf('.'));
    return [
      { local: top, module: top, name: null },
      { local: null, module: name, name: null },
    ];
  });
}
