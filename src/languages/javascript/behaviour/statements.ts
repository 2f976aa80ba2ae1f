import type * as t from '@babel/types';
import type { Span } from '../../../model/code.js';
import type { BehaviourKind, Statement } from '../../../model/facts.js';
import { declaredImports, loadedValue } from '../outline/imports.js';
import {
  bodyOf,
  concernsTypesAlone,
  decoratorsOf,
  isFunction,
  lineOf,
  type Node,
  nameOf,
  spanOf,
  statementsIn,
} from '../syntax/nodes.js';
import { isIncidental } from './incidental.js';
import { isVersionNumber, type ShapePart, shapeOf, withoutStyling } from './shape.js';
import { assertedType } from './types.js';

const COMPARISON = /^([=!]==?|[<>]=?|in|instanceof)$/;

/** Lists the statements of one definition. */
export class StatementList {
  readonly statements: Statement[] = [];

  constructor(private readonly testCode: boolean) {}

  /** One statement made of these parts, then the bodies of the functions among them. */
  header(
    span: Span,
    depth: number,
    parts: readonly ShapePart[],
    kinds: BehaviourKind[] = [],
    incidental = false,
  ): this {
    const { shape, nodes, nested } = shapeOf(parts);
    const allKinds = [...new Set([...kinds, ...nodes.flatMap(kindsOf)])];
    this.statements.push({ ...span, depth, shape, plainShape: withoutStyling(shape), kinds: allKinds, incidental });
    nested.forEach((inner, index) => {
      // It stands for the whole statement, or a callback would count as changed when another is put before it.
      if (index > 0) this.header(span, depth + 1, ['next body']);
      this.block(isFunction(inner) ? bodyOf(inner) : inner.body, depth + 1);
    });
    return this;
  }

  block(nodes: readonly Node[], depth: number): this {
    for (const node of nodes) if (!this.isInert(node)) this.statement(node, depth);
    return this;
  }

  private isInert(node: Node): boolean {
    if (concernsTypesAlone(node)) return !(this.testCode && assertedType(node));
    switch (node.type) {
      case 'EmptyStatement':
      case 'TSDeclareMethod':
        return true;
      case 'ClassProperty':
      case 'ClassPrivateProperty':
        return !node.value && decoratorsOf(node).length === 0;
      case 'ExpressionStatement':
        return loadedValue(node.expression) !== undefined;
      case 'VariableDeclaration':
        return node.declarations.every((each) => declaredImports(each) || isVersionNumber(nameOf(each.id), each.init));
      default:
        return false;
    }
  }

  private compound(node: Node, body: Node, depth: number, parts: ShapePart[], kinds: BehaviourKind[]): void {
    const lastPart = Math.max(...parts.map((part) => (part && typeof part === 'object' ? spanOf(part).endLine : 0)));
    const endLine = Math.max(lineOf(node), lastPart, body.type === 'BlockStatement' ? lineOf(body) : 0);
    this.header({ line: lineOf(node), endLine }, depth, parts, kinds).block(statementsIn(body), depth + 1);
  }

  private statement(node: Node, depth: number): void {
    switch (node.type) {
      case 'BlockStatement':
        this.block(node.body, depth);
        break;
      case 'IfStatement':
        this.branches(node, depth);
        break;
      case 'WhileStatement':
      case 'DoWhileStatement':
        this.compound(node, node.body, depth, [node.type, node.test], ['branch', 'condition']);
        break;
      case 'ForStatement':
        this.compound(node, node.body, depth, ['for', node.init, node.test, node.update], ['branch']);
        break;
      case 'ForInStatement':
      case 'ForOfStatement': {
        const keyword = node.type === 'ForOfStatement' && node.await ? 'for await' : node.type;
        this.compound(node, node.body, depth, [keyword, node.left, node.right], ['branch']);
        break;
      }
      case 'LabeledStatement':
        this.compound(node, node.body, depth, ['label', node.label], []);
        break;
      case 'TryStatement':
        this.compound(node, node.block, depth, ['try'], ['exception']);
        if (node.handler)
          this.compound(node.handler, node.handler.body, depth, ['catch', node.handler.param], ['exception']);
        if (node.finalizer) this.compound(node.finalizer, node.finalizer, depth, ['finally'], ['exception']);
        break;
      case 'SwitchStatement':
        this.cases(node, depth);
        break;
      default:
        this.header(spanOf(node), depth, [node], [], isIncidental(node));
    }
  }

  private branches(first: t.IfStatement, depth: number): void {
    let rest: Node | null | undefined = first;
    for (let keyword = 'if'; rest?.type === 'IfStatement'; keyword = 'else if') {
      this.compound(rest, rest.consequent, depth, [keyword, rest.test], ['branch', 'condition']);
      const alternate: readonly Node[] = statementsIn(rest.alternate);
      rest = alternate.length === 1 && alternate[0]?.type === 'IfStatement' ? alternate[0] : rest.alternate;
    }
    if (rest) this.compound(rest, rest, depth, ['else'], ['branch']);
  }

  private cases(node: t.SwitchStatement, depth: number): void {
    const upTo = (first: Node, last: Node | null | undefined): Span => ({
      line: lineOf(first),
      endLine: last ? spanOf(last).endLine : lineOf(first),
    });
    this.header(upTo(node, node.discriminant), depth, ['switch', node.discriminant], ['branch']);
    for (const arm of node.cases) {
      this.header(upTo(arm, arm.test), depth + 1, ['case', arm.test], ['branch', 'condition']);
      this.block(arm.consequent, depth + 2);
    }
  }
}

function kindsOf(node: Node): BehaviourKind[] {
  switch (node.type) {
    case 'ReturnStatement':
    case 'YieldExpression':
      return ['return'];
    case 'ThrowStatement':
      return ['exception'];
    case 'BreakStatement':
    case 'ContinueStatement':
      return ['branch'];
    case 'ConditionalExpression':
      return ['branch', 'condition'];
    case 'LogicalExpression':
      return ['condition'];
    case 'BinaryExpression':
      return COMPARISON.test(node.operator) ? ['condition'] : [];
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
    case 'TaggedTemplateExpression':
      return ['call'];
    case 'AssignmentExpression':
    case 'UpdateExpression':
    case 'VariableDeclaration':
      return ['state'];
    default:
      return [];
  }
}
