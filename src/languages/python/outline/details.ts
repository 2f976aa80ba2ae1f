import type { Expr, Marker, Step } from '../../../model/code.js';
import { once } from '../../../model/collections.js';
import type { Detail, Trait } from '../../../model/facts.js';
import { ownSteps } from '../../../model/walk.js';
import { NO_DETAIL } from '../../empty-facts.js';
import { traitsAmong } from '../../traits.js';
import { namedTypes } from '../lowering/annotations.js';
import { dotted, nameExpr, operation } from '../lowering/build.js';
import {
  annotationCalls,
  lower,
  lowerAll,
  lowerArgument,
  lowerParameters,
  parameterName,
} from '../lowering/expressions.js';
import { type ModuleConstants, Scope } from '../lowering/scope.js';
import { lowerBlock, nestedFunction } from '../lowering/steps.js';
import { blockOf, decoratorsOf, type Node, undecorated } from '../syntax/nodes.js';
import type { Part } from '../syntax/outline.js';
import type { Collection } from '../testing/collection.js';
import { type Decorations, readDecorations } from '../testing/decorations.js';
import { markersIn, marksIn } from '../testing/markers.js';
import type { Module } from './module.js';
import { functionTraits, isProtocol, isRegistered, variableTraits } from './traits.js';

const ALTERED = /^[ \t]*(\w+)(?:\.(?:append|extend|insert|remove|pop|update|add)\(|\s*[+|]=)/gm;
const ASKED_BY_CALL = /\bgetfixturevalue\(\s*['"](\w+)['"]/g;

/** Lowers the definitions of one file, each when it is first needed. */
export class Details implements ModuleConstants {
  readonly module: Module;
  private readonly collection: Collection | null;
  private readonly constants = new Map<Part, Expr | undefined>();
  private readonly inherited = new Map<Part | null, Decorations>();

  /** `collection` is null for production code. */
  constructor(module: Module, collection: Collection | null) {
    this.module = module;
    this.collection = collection;
  }

  of(part: Part): Detail {
    if (part.form === 'inert') return NO_DETAIL;
    const { statements, problem } = this.module.syntax(part);
    const [node] = statements;
    if (!node) return { ...NO_DETAIL, ...(problem && { problem }) };
    if (part.form === 'function') return this.ofFunction(part, node);
    if (part.form === 'class') return this.ofClass(part, node);
    const body = lowerBlock(statements, new Scope(this, part.owner));
    if (part.form !== 'variable')
      return { ...NO_DETAIL, body, traits: new Set(part.form === 'main' ? ['entry', 'main-guard'] : []) };
    const { line, endLine } = node.span;
    const declared: Step = {
      kind: 'assign',
      targets: [nameExpr(part.name, line)],
      value: operation('opaque', [], line),
      line,
      endLine,
    };
    const types = namedTypes(node.parts[0]?.child('type'));
    const scope = new Scope(this, part.owner);
    const markers = scope.testCode
      ? markersIn(
          body.flatMap((step) => (step.kind === 'assign' ? [step.value] : [])),
          scope,
        )
      : [];
    return {
      ...NO_DETAIL,
      traits: new Set(variableTraits(part)),
      types,
      markers,
      body: body.length > 0 ? body : [declared],
    };
  }

  constant(name: string, owner: Part | null): Expr | undefined {
    const own = this.module.named(name, owner);
    const [part, ...others] = own.length > 0 ? own : this.module.named(name);
    if (!part || others.length > 0 || part.form === 'class' || this.altered().has(name)) return undefined;
    if (!this.constants.has(part)) {
      // Marked first, since a value may refer to itself.
      this.constants.set(part, undefined);
      this.constants.set(part, this.valueOf(part));
    }
    return this.constants.get(part);
  }

  /** What `pytestmark` and the statements of the module say about all of its tests. */
  fileMarkers(): Marker[] {
    if (!this.collection) return [];
    const skipping = this.module.parts.filter(
      (part) => part.owner === null && part.form === 'statement' && /skip|xfail/i.test(this.module.source.slice(part)),
    );
    const marks = skipping.flatMap((part) => {
      const { body } = this.of(part);
      return ownSteps(body).flatMap((step) =>
        step.kind === 'mark' ? this.guarded(step.marker, part, body.includes(step)) : [],
      );
    });
    return [...this.decorationsOf(null).markers, ...marks];
  }

  private readonly altered = once(
    () => new Set(Array.from(this.module.source.text.matchAll(ALTERED), ([, name]) => name)),
  );

  private valueOf(part: Part): Expr | undefined {
    const [node] = this.module.syntax(part).statements;
    const scope = new Scope(this, part.owner);
    if (node && part.form === 'function') return nestedFunction(undecorated(node), scope);
    const assignment = node?.parts[0];
    const value = assignment?.child('left')?.text === part.name ? assignment.child('right') : undefined;
    return value && value.type !== 'assignment' ? lower(value, scope) : undefined;
  }

  /** A marker under an `if` applies only on that condition. */
  private guarded(marker: Marker, part: Part, direct: boolean): Marker {
    if (marker.condition || (direct && !part.guard)) return marker;
    const [header] = part.guard ? this.of(part.guard).body : [];
    const isPlain = direct && header?.kind === 'branch' && !part.guard?.guard;
    return { ...marker, condition: isPlain ? header.condition : operation('opaque', [], marker.line) };
  }

  /** Those of a class, or of the module for null, which its tests share. */
  private decorationsOf(owner: Part | null): Decorations {
    const known = this.inherited.get(owner);
    if (known) return known;
    const scope = new Scope(this, owner?.owner ?? null);
    const [header] = owner ? this.module.syntax(owner).statements : [];
    const decorators = lowerAll(header ? decoratorsOf(header) : [], scope);
    const found = readDecorations(decorators, decorators.length > 0 ? this.sharedParameters(owner) : [], '', scope);
    for (const part of this.collection ? this.module.named('pytestmark', owner) : []) {
      const marks = readDecorations(marksIn(this.valueOf(part), scope), [], '', scope);
      found.markers.push(...marks.markers.map((marker) => this.guarded(marker, part, true)));
      found.tables.push(...marks.tables);
      found.direct.push(...marks.direct);
      found.fixtures.push(...marks.fixtures);
    }
    this.inherited.set(owner, found);
    return found;
  }

  /** A class passes its mocks to every test; the first that has none of its own shows what they are called. */
  private sharedParameters(owner: Part | null): string[] {
    const test = owner?.members.find((part) => this.collection?.isTest(part) && !/patch/.test(part.decorators.join()));
    const [node] = test ? this.module.syntax(test).statements : [];
    return node
      ? undecorated(node)
          .get('parameters')
          .parts.slice(1)
          .flatMap((part) => parameterName(part) ?? [])
      : [];
  }

  private testTraits(part: Part): Trait[] {
    const { collection } = this;
    return collection
      ? traitsAmong({ uncollected: collection.isUncollected(part), shadows: collection.shadows(part) })
      : [];
  }

  private ofClass(part: Part, node: Node): Detail {
    const scope = new Scope(this, part.owner);
    const definition = undecorated(node);
    const { markers, tables, mocks, fixtures, others } = this.decorationsOf(part);
    const written = (definition.child('superclasses')?.parts ?? []).map((base) => lowerArgument(base, scope));
    const bases = written
      .filter(({ name }) => name === null)
      .map(({ value }) => (value.kind === 'index' ? value.object : value));
    // A metaclass acts on the class as a decorator does.
    const keywords = written.filter(({ name }) => name !== null).map(({ value }) => value);
    const traits = new Set([
      ...this.testTraits(part),
      ...traitsAmong({
        declaration: isProtocol(part, this.module),
        registered: isRegistered(part.decorators, this.module),
      }),
    ]);
    return {
      ...NO_DETAIL,
      traits,
      decorators: [...others, ...keywords],
      bases,
      body: mocks,
      markers,
      tables,
      fixtures,
    };
  }

  private ofFunction(part: Part, node: Node): Detail {
    const scope = new Scope(this, part.owner);
    const definition = undecorated(node);
    const decorators = lowerAll(decoratorsOf(node), scope);
    const written = definition.get('parameters').parts;
    const isBound =
      part.owner !== null && !part.decorators.includes('staticmethod') && /^[^*]/.test(written[0]?.text ?? '');
    if (isBound) scope.receiver = parameterName(written.shift() as Node) ?? null;
    const parameters = lowerParameters(written, scope);
    const required = parameters.filter(({ rest, fallback }) => !rest && !fallback).map(({ name }) => name);
    const found = readDecorations(decorators, required, part.name, scope);
    // A parameter hides a constant of the same name.
    for (const { name } of parameters) scope.locals.set(name, nameExpr(name, definition.line));
    const dependencies = written
      .flatMap((parameter) => annotationCalls(parameter, scope))
      .map((value): Step => ({ kind: 'evaluate', value, line: value.line, endLine: value.line }));
    const body = [...found.mocks, ...dependencies, ...lowerBlock(blockOf(definition), scope)];

    const isTest = this.collection?.isTest(part) === true;
    const { fixture } = found;
    const traits = new Set([
      ...functionTraits(part, definition, this.module),
      ...(isTest ? this.testTraits(part) : []),
    ]);
    if (fixture) traits.add('fixture').delete('hook');
    if (fixture?.autouse) traits.add('hook');
    const names = found.others.map((decorator) => dotted(decorator.kind === 'call' ? decorator.callee : decorator));
    if (!isTest && !fixture && isRegistered(names, this.module)) traits.add('registered');
    return {
      ...NO_DETAIL,
      traits,
      parameters,
      decorators: found.others,
      types: namedTypes(definition.child('return_type')),
      body,
      markers: found.markers,
      tables: isTest ? [...found.tables, ...this.decorationsOf(null).tables] : found.tables,
      fixtures: isTest || fixture ? this.fixturesOf(part, required, found, isTest) : [],
      ...(fixture && fixture.name !== part.name && { provides: fixture.name }),
    };
  }

  private fixturesOf(part: Part, required: readonly string[], own: Decorations, isTest: boolean): string[] {
    const file = isTest ? [this.decorationsOf(null)] : [];
    const all = [own, ...file];
    for (let { owner } = part; isTest && owner; owner = owner.owner) all.push(this.decorationsOf(owner));
    const injected = all.reduce((count, decorations) => count + decorations.injected, 0);
    const filled = new Set(all.flatMap((decorations) => decorations.direct));
    return [
      ...required.slice(injected).filter((name) => !filled.has(name)),
      ...[own, ...file].flatMap((decorations) => decorations.fixtures),
      ...Array.from(this.module.source.slice(part).matchAll(ASKED_BY_CALL), ([, name]) => name as string),
    ];
  }
}
