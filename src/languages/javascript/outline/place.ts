import type { Marker } from '../../../model/code.js';
import { once } from '../../../model/collections.js';
import type { CaseTable, Definition, DefinitionKind, Detail, Statement, Trait } from '../../../model/facts.js';
import { NO_DETAIL } from '../../empty-facts.js';
import type { ShapePart } from '../behaviour/shape.js';
import { StatementList } from '../behaviour/statements.js';
import { type Context, contextOf } from '../lowering/context.js';
import { isComponent } from '../syntax/components.js';
import { decoratorsOf, endOf, lineOf, type Node, spanOf, startOf, textOf } from '../syntax/nodes.js';
import { describeProblem } from '../syntax/parse.js';
import type { Scope } from '../syntax/scope.js';

/** A loop, condition or helper function that stands between a suite and the tests in it. */
export interface Surrounding {
  /** The nodes that decide which tests there are, and what they are given. */
  readonly parts: readonly Node[];
  readonly tables?: () => readonly CaseTable[];
  readonly markers?: () => readonly Marker[];
}

/** Where definitions are being found. */
export interface Place {
  readonly scope: Scope;
  readonly owner: Definition | null;
  readonly surroundings: readonly Surrounding[];
  /** All definitions of the file. */
  readonly definitions: Definition[];
  /** The markers that statements give to the suite or file. */
  readonly markers: Marker[];
  /** The offset at which a suite around this place first waits. */
  readonly waitsAt?: number | undefined;
}

export interface DefinitionDraft {
  readonly kind: DefinitionKind;
  readonly name: string;
  /** All of its source. */
  readonly node: Node;
  readonly nameNode?: Node | null | undefined;
  readonly text?: string;
  readonly detail: (context: Context) => Partial<Omit<Detail, 'traits'>> & { readonly traits?: readonly Trait[] };
  readonly statements: (list: StatementList) => void;
}

export function define({ scope, owner, definitions }: Place, draft: DefinitionDraft): Definition {
  const { path, text, options } = scope.source;
  const { kind, name, node } = draft;
  const first = decoratorsOf(node).find((decorator) => startOf(decorator) < startOf(node)) ?? node;
  const detail = once((): Detail => {
    try {
      const { traits = [], ...rest } = draft.detail(contextOf(scope));
      // A component's markup and its framework may use any part of its script.
      return { ...NO_DETAIL, ...rest, traits: new Set(isComponent(path) ? [...traits, 'entry'] : traits) };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return { ...NO_DETAIL, problem: describeProblem(error) };
    }
  });
  const statements = once((): readonly Statement[] => {
    const list = new StatementList(options.testCode);
    try {
      draft.statements(list);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      // Too deep to take apart: any edit of the text is then a change.
      return new StatementList(false).header(spanOf(node), 0, [textOf(node, text)]).statements;
    }
    return list.statements;
  });
  const definition: Definition = {
    kind,
    path,
    name,
    owner,
    line: lineOf(first),
    endLine: spanOf(node).endLine,
    nameLine: lineOf(draft.nameNode ?? node),
    start: startOf(first),
    end: endOf(node),
    text: draft.text ?? text.slice(startOf(first), endOf(node)),
    detail,
    statements,
  };
  definitions.push(definition);
  if (kind === 'class' && !owner) scope.source.holders.set(name, definition);
  return definition;
}

/** A definition's header: from its first line to the start of its body. */
export function addHeader(list: StatementList, node: Node, body: Node, parts: readonly ShapePart[]): StatementList {
  return list.header({ line: lineOf(node), endLine: lineOf(body) }, 0, parts);
}
