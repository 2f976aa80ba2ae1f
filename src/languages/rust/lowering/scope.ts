import type { Expr, Step } from '../../../model/code.js';
import { nameExpr, operation } from '../../expressions.js';
import { Lowering } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import type { Place } from '../outline/place.js';
import { argumentsOf } from '../syntax/macros.js';
import { EXPRESSIONS } from './expressions.js';
import { namesAmong } from './macros.js';
import { STEPS, stepsOfValue } from './steps.js';

/** Holds the value of an `if` or `match` that is used as an expression. */
const CHOSEN = 'value$';

export class Scope extends Lowering {
  protected readonly table = { expressions: EXPRESSIONS, steps: STEPS };
  override receiver = 'self';
  /** A mock verifies these when it is dropped, at the end of the function. */
  readonly expectations: Step[] = [];
  /** The expressions that end a block, each with where its value goes. */
  private readonly tails = new Map<Node, 'return' | Expr>();

  constructor(
    readonly place: Place,
    readonly isTest = false,
  ) {
    super();
  }

  /** The steps of a function's or closure's body. */
  bodyOf(body: Node, givesValue: boolean): Step[] {
    if (givesValue) for (const tail of tailsOf(body)) this.tails.set(tail, 'return');
    return this.steps(body);
  }

  /** Runs a block, `if` or `match` before the statement in which it stands, and gives its value. */
  hoist(node: Node): Expr {
    const holder = nameExpr(`${CHOSEN}${this.tails.size}`, node.line);
    for (const tail of tailsOf(node)) this.tails.set(tail, holder);
    const steps = this.steps(node);
    const last = steps.at(-1);
    const isDirect = last?.kind === 'assign' && last.targets[0] === holder;
    this.hoisted.push(...(isDirect ? steps.slice(0, -1) : steps));
    return isDirect ? last.value : holder;
  }

  override evaluate(value: Expr, node: Node): Step[] {
    return stepsOfValue(value, node, this.tails.get(node), this);
  }

  override opaque(node: Node): Expr {
    return operation('opaque', namesAmong(node, this), node.line);
  }

  argumentsOf(tokens: Node): Node[] {
    return argumentsOf(this.place.file.grammar, tokens);
  }
}

/** The expressions whose value is that of the whole. */
export function tailsOf(whole: Node): Node[] {
  const tails: Node[] = [];
  const pending = [whole];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (/^(block|unsafe_block|const_block|else_clause|match_arm)$/.test(node.type))
      pending.push(...node.parts.slice(-1));
    else if (node.type === 'expression_statement') pending.push(...(node.text.endsWith(';') ? [] : node.parts));
    else if (node.type === 'if_expression') pending.push(node.get('consequence'), ...node.all('alternative'));
    else if (node.type === 'match_expression') pending.push(...node.get('body').parts);
    else tails.push(node);
  }
  return tails;
}
