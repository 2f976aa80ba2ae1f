import type { Expr, Step } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { dotted } from '../../expressions.js';
import { Lowering, type LoweringTable } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import type { JavaFile } from '../outline/file.js';
import { hasModifier } from '../syntax/nodes.js';
import { testingSteps, withoutThrowsChecks } from '../testing/index.js';
import { EXPRESSIONS } from './expressions.js';
import { STEPS } from './steps.js';
import { typeExpr } from './types.js';

export interface Declared {
  readonly type: Expr | undefined;
  readonly line: number;
}

const TABLE: LoweringTable<Scope> = { expressions: EXPRESSIONS, steps: STEPS };

export class Scope extends Lowering {
  protected readonly table: LoweringTable<Scope> = TABLE;
  private readonly declared = new Map<string, Declared>();

  constructor(readonly file: JavaFile) {
    super();
  }

  declare(name: string, written: Node | undefined, line: number, value?: Expr): void {
    // `var rates = mock(Rates.class)` has the type that its value names.
    const named = value && this.nodeOf(value)?.find('class_literal')[0]?.parts[0];
    const type = written?.text === 'var' ? named : written;
    this.declared.set(name, { type: type && typeExpr(type), line });
  }

  isLocal(name: string): boolean {
    return this.declared.has(name);
  }

  /** Of a local or a field of this file. */
  declarationOf(variable: Expr): Declared | undefined {
    const name = dotted(variable).replace(/^this\./, '');
    const field = this.file.fields().get(name)?.declaration;
    return this.declared.get(name) ?? (field && { type: typeExpr(field.get('type')), line: field.line });
  }

  typeNameOf(variable: Expr): string {
    const type = this.declarationOf(variable)?.type;
    return type ? lastName(type) : '';
  }

  /** What a local or a constant of this file holds. */
  constant(expr: Expr): Expr {
    const value = this.follow(expr);
    const field = value.kind === 'name' && !this.isLocal(value.name) ? this.file.fields().get(value.name) : undefined;
    return field?.value && hasModifier(field.declaration, 'final') ? new Scope(this.file).expr(field.value) : value;
  }

  /** The types, with their packages, of which a call may be a member. Empty where the file does not say. */
  ownersOf(callee: Expr): string {
    if (callee.kind !== 'member') return this.file.ownersOfMember(lastName(callee));
    return this.file.qualified(this.typeNameOf(callee.object) || dotted(callee.object));
  }

  override evaluate(value: Expr, node: Node): Step[] {
    return (this.file.options.testCode && testingSteps(value, node, this)) || super.evaluate(value, node);
  }

  override assign(target: Expr, value: Expr, node: Node): Step[] {
    return super.assign(target, this.file.options.testCode ? withoutThrowsChecks(value, node, this) : value, node);
  }
}
