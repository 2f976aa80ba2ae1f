import type { Project } from '../../model/change.js';
import { BASE_RECEIVER, type Expr, type ExprOf, RECEIVER } from '../../model/code.js';
import { memoize } from '../../model/collections.js';
import { DEFAULT_EXPORT, type Definition } from '../../model/facts.js';
import { vocabularyOf } from '../vocabulary.js';
import { Fixtures } from './fixtures.js';
import { Hierarchy, type Lineage } from './hierarchy.js';
import { localsOf, resultsOf } from './locals.js';
import { definitionsIn, Modules, type Target, targetOf, UNKNOWN } from './modules.js';
import { enclosingClass, has, membersNamed, membersOf, ownersOf } from './outline.js';
import { fittingOverloads } from './overloads.js';

/** Values are followed through this many assignments, calls and members, and are unknown beyond. */
const MAX_DEPTH = 14;
const MAX_TARGETS = 8;

/** Tells what an expression stands for, from names, annotations and assignments. */
export class Resolver {
  readonly modules: Modules;
  readonly fixtures: Fixtures;
  readonly hierarchy = new Hierarchy(this);
  private readonly answers = new Map<Expr, Target[]>();
  private depth = 0;

  constructor(readonly project: Project) {
    this.modules = new Modules(project);
    this.fixtures = new Fixtures(this);
  }

  /** `scope` is the definition in which the expression stands. The answer is never empty. */
  resolve(expr: Expr, scope: Definition): Target[] {
    const known = this.answers.get(expr);
    if (known) return known;
    if (this.depth > MAX_DEPTH) return [UNKNOWN];
    this.answers.set(expr, [UNKNOWN]);
    this.depth++;
    const found = [...new Set(this.find(expr, scope))];
    this.depth--;
    const targets = found.length && found.length <= MAX_TARGETS ? found : [UNKNOWN];
    this.answers.set(expr, targets);
    return targets;
  }

  /** Like `resolve`, with a variable or property replaced by what it holds. */
  values(expr: Expr, scope: Definition): Target[] {
    return this.resolve(expr, scope).flatMap((target) => this.held(target));
  }

  /** The functions that a call may run: a class stands for itself. */
  callees(call: ExprOf<'call'>, scope: Definition): Definition[] {
    return definitionsIn(this.called(call, scope));
  }

  member(owner: Target, name: string): Target[] {
    if (owner.kind === 'instance') return this.classMember(owner.of, name);
    if (owner.kind === 'definition') {
      return owner.definition.kind === 'class' ? this.classMember(owner.definition, name) : [UNKNOWN];
    }
    const found = this.modules.member(owner, name);
    if (found.length) return found;
    const whole = this.asValue(owner).filter((target) => target.kind !== 'module');
    return whole.length ? whole.flatMap((target) => this.member(target, name)) : [UNKNOWN];
  }

  lineage(type: Definition): Lineage {
    return this.hierarchy.lineage(type);
  }

  /** What a call may run, with the overloads that its arguments rule out left out. */
  called(call: ExprOf<'call'>, scope: Definition): Target[] {
    const targets = this.values(call.callee, scope).flatMap((target) => this.asValue(target));
    return fittingOverloads(targets, call, this.project);
  }

  private find(expr: Expr, scope: Definition): Target[] {
    switch (expr.kind) {
      case 'name':
        return this.name(expr.name, scope);
      case 'member':
        return this.values(expr.object, scope).flatMap((owner) => this.member(owner, expr.name));
      case 'call':
        return this.called(expr, scope).flatMap((target) =>
          target.kind === 'definition' ? this.resultOf(target.definition) : [UNKNOWN],
        );
      case 'operation': {
        const choices = expr.operator === 'conditional' ? expr.operands.slice(1) : expr.operands;
        const choice = expr.operator === 'conditional' || expr.operator === 'or';
        return choice ? choices.flatMap((operand) => this.resolve(operand, scope)) : [UNKNOWN];
      }
      default:
        return [UNKNOWN];
    }
  }

  private name(name: string, scope: Definition): Target[] {
    if (name === RECEIVER || name === BASE_RECEIVER) {
      const type = enclosingClass(scope);
      const classes = !type
        ? []
        : name === RECEIVER
          ? [this.hierarchy.typeOf(type)]
          : this.lineage(type).classes.slice(1);
      return classes.map((of) => ({ kind: 'instance', of, exact: false }));
    }
    if (scope.kind !== 'function' && scope.kind !== 'test') return this.outerName(name, scope);
    const { parameters, values } = localsOf(scope);
    const parameter = parameters.get(name);
    if (parameter) {
      const fixture = this.fixtures.askedBy(scope, name);
      const given = fixture ? this.resultOf(fixture) : [UNKNOWN];
      return given.includes(UNKNOWN) && parameter.types?.length ? this.instancesOf(parameter.types, scope) : given;
    }
    const assigned = values.get(name)?.flatMap((value) => (value ? this.resolve(value, scope) : [UNKNOWN]));
    // A nested function's local may share its name with a top-level one that the rest of the code means.
    return [...(assigned ?? []), ...this.outerName(name, scope)];
  }

  /** A name that the definition does not bind itself. */
  outerName(name: string, scope: Definition): Target[] {
    const facts = this.project.facts(scope.path);
    for (const owner of ownersOf(scope)) {
      const inherited = owner.opensScope && scope.kind !== 'class' ? definitionsIn(this.classMember(owner, name)) : [];
      if (inherited.length) return inherited.map(targetOf);
      const visible =
        owner.kind === 'suite' ||
        owner.opensScope ||
        (owner === scope.owner && scope.kind !== 'function' && scope.kind !== 'test');
      const members = visible ? membersNamed(facts, owner, name).filter((member) => member !== scope) : [];
      if (members.length) return members.map(targetOf);
    }
    const confined = this.modules.inScope(scope, name);
    const found = confined.length ? confined : this.modules.inFile(scope.path, name);
    if (found.some((target) => target !== UNKNOWN)) return found;
    return this.project.languageOf(scope.path)?.globals.has(name) ? [{ kind: 'external', name }] : found;
  }

  private classMember(type: Definition, name: string): Target[] {
    const own = (ancestor: Definition): Definition[] => membersNamed(this.project.facts(ancestor.path), ancestor, name);
    const isSettled = own(type).some(({ signature }) => signature === undefined);
    const declared = isSettled ? [type] : this.lineage(type).classes;
    const [nearest, ...farther] = declared.map(own).filter((found) => found.length);
    if (nearest) {
      // A base's overloads stay in force, less those that a nearer class overrides.
      const all = [...nearest, ...farther.flat().filter(({ signature }) => signature !== undefined)];
      const isOverridden = (member: Definition): boolean =>
        !nearest.includes(member) && all.find(({ signature }) => signature === member.signature) !== member;
      return all.filter((member) => !isOverridden(member)).map(targetOf);
    }
    const assigned = declared.flatMap((ancestor) => this.assignedBeside(ancestor, ancestor.path, name, 'fields'));
    return assigned.length ? assigned : [UNKNOWN];
  }

  /** What the constructor or the hooks of an owner put in a field or shared variable. */
  private assignedBeside(owner: Definition | null, path: string, name: string, place: 'fields' | 'values'): Target[] {
    return membersOf(this.project.facts(path), owner)
      .filter((member) => member.kind === 'function' && member.text.includes(name))
      .filter(
        (member) =>
          (this.project.roleOf(member) === 'test' || vocabularyOf(member).constructors.test(member.name)) &&
          (has(member, 'hook') || has(member, 'constructor')),
      )
      .flatMap((member) =>
        (localsOf(member)[place].get(name) ?? []).flatMap((value) => (value ? this.resolve(value, member) : [UNKNOWN])),
      );
  }

  /** What a variable or property holds; any other target itself. */
  held(target: Target, depth = 0): Target[] {
    if (target.kind !== 'definition' || depth > 3) return [target];
    const { definition } = target;
    if (definition.kind === 'variable')
      return this.contentOf(definition).flatMap((content) => this.held(content, depth + 1));
    const property =
      definition.kind === 'function' && definition.owner?.kind === 'class' && has(definition, 'property');
    return property ? this.resultOf(definition) : [target];
  }

  private readonly contentOf = memoize((variable: Definition): Target[] => {
    const { name, owner, path } = variable;
    const { body, types } = variable.detail();
    const values =
      localsOf(variable).values.get(name) ?? body.map((step) => (step.kind === 'assign' ? step.value : null));
    const found = [
      ...values.flatMap((value) => (value && value.kind !== 'literal' ? this.resolve(value, variable) : [])),
      ...this.assignedBeside(owner, path, name, owner?.kind === 'class' ? 'fields' : 'values'),
    ];
    return found.length && !found.includes(UNKNOWN) ? found : this.instancesOf(types, variable);
  });

  /** A module that is called, or read as one value, stands for what it exports as a whole. */
  private asValue(target: Target): Target[] {
    const whole = target.kind === 'module' ? this.modules.member(target, DEFAULT_EXPORT) : [];
    return whole.length ? whole.flatMap((found) => this.held(found)) : [target];
  }

  private resultOf(callee: Definition): Target[] {
    if (callee.kind === 'class') return [{ kind: 'instance', of: callee, exact: true }];
    if (callee.kind !== 'function') return [UNKNOWN];
    const declared = this.instancesOf(callee.detail().types, callee);
    const results = declared.includes(UNKNOWN)
      ? resultsOf(callee).flatMap((result) => this.resolve(result, callee))
      : declared;
    return results.length ? results : [UNKNOWN];
  }

  private instancesOf(types: readonly Expr[], scope: Definition): Target[] {
    const instances = types
      .flatMap((type) => this.resolve(type, scope))
      .map(
        (type): Target =>
          type.kind === 'definition' && type.definition.kind === 'class'
            ? { kind: 'instance', of: type.definition, exact: false }
            : UNKNOWN,
      );
    return instances.length ? instances : [UNKNOWN];
  }
}
