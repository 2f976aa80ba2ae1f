import type { Expr, Parameter, Step } from '../../../model/code.js';
import type { DefinitionKind, Detail } from '../../../model/facts.js';
import { NO_DETAIL } from '../../empty-facts.js';
import { nameExpr } from '../../expressions.js';
import { traitsAmong } from '../../traits.js';
import type { Node } from '../../tree-sitter/node.js';
import { unknownClaim } from '../../written-claim.js';
import { namesAmong } from '../lowering/macros.js';
import { pathExpr } from '../lowering/paths.js';
import { parametersOf } from '../lowering/patterns.js';
import { Scope } from '../lowering/scope.js';
import { attributeOf, attributesOf, isInert } from '../syntax/attributes.js';
import { heldType, namedType } from '../syntax/types.js';
import { checkStep, expectingPanic } from '../testing/checks.js';
import { isHarnessAttribute } from '../testing/collection.js';
import { markersOf } from '../testing/markers.js';
import { checksOfCases, fixturesOf, tablesOf } from '../testing/tables.js';
import type { Place } from './place.js';

const STUB = /^\{\s*((todo|unimplemented)!\([^()]*\);?)?\s*\}$/;
const EVERY_ARGUMENT: Parameter = { name: 'arguments$', position: 0, rest: true };

export function detailOf(node: Node, kind: DefinitionKind, place: Place): Detail {
  const scope = new Scope(place, kind === 'test');
  if (node.type.startsWith('function_')) return functionDetail(node, kind, scope);
  if (node.type === 'macro_definition')
    return { ...NO_DETAIL, parameters: [EVERY_ARGUMENT], body: expansion(node, scope) };
  if (kind === 'class') return typeDetail(node, scope);
  if (kind === 'variable') return variableDetail(node, scope);
  const inner = node.child('body')?.parts.filter(({ type }) => type === 'inner_attribute_item') ?? [];
  const markers = markersOf([...attributesOf(node), ...inner.map(attributeOf)], scope);
  if (kind === 'suite' || !/^(expression_statement|macro_invocation)$/.test(node.type))
    return { ...NO_DETAIL, markers };
  const value = scope.expr(node.type === 'expression_statement' ? (node.parts[0] as Node) : node);
  const step: Step =
    kind === 'test' ? checkStep(unknownClaim([value], node.line), node) : { kind: 'evaluate', value, ...node.span };
  return { ...NO_DETAIL, markers, body: [step] };
}

function typesOf(type: Node | undefined, scope: Scope): Expr[] {
  return type ? [pathExpr(heldType(type), scope)] : [];
}

function functionDetail(node: Node, kind: DefinitionKind, scope: Scope): Detail {
  const attributes = attributesOf(node);
  const [body, result] = [node.child('body'), node.child('return_type')];
  const isMain = node.get('name').text === 'main' && !scope.place.owner;
  const flags: Record<string, boolean> = {
    declaration: !body,
    stub: STUB.test(body?.text ?? ''),
    entry: isMain || node.ofType('function_modifiers')?.ofType('extern_modifier') !== undefined,
    'main-guard': isMain,
    registered: !isMain && attributes.some((each) => !isInert(each) && !isHarnessAttribute(each)),
    fixture: attributes.some(({ name }) => name === 'fixture'),
    async: node.ofType('function_modifiers')?.ofType('async') !== undefined,
  };
  const parameters = parametersOf(node.get('parameters'), scope);
  const steps = body ? scope.bodyOf(body, result !== undefined) : [];
  const detail = {
    ...NO_DETAIL,
    traits: new Set(traitsAmong(flags)),
    parameters,
    types: typesOf(result, scope),
    body: [...steps, ...scope.expectations],
    fixtures: fixturesOf(node),
  };
  if (kind !== 'test') return detail;
  return {
    ...detail,
    body: expectingPanic(attributes, checksOfCases(node, detail.body), scope),
    markers: markersOf(attributes, scope),
    tables: tablesOf(node, scope),
  };
}

/** Code that a derive writes calls what the attributes name:  #[serde(default = "free_shipping")] */
function typeDetail(node: Node, scope: Scope): Detail {
  const named = [attributesOf(node)];
  if (!node.ofType('declaration_list'))
    node.walk((part) => {
      if (part !== node) named.push(attributesOf(part));
      return true;
    });
  const decorators = named
    .flat()
    .flatMap((each) =>
      each.tokens && !isInert(each) && each.name !== 'cfg' ? namesAmong(each.tokens, scope, true) : [],
    );
  const bases = node.type === 'impl_item' ? node.all('trait') : (node.child('bounds')?.parts ?? []);
  const isLibraryTrait = (base: Node): boolean =>
    node.type === 'trait_item' && /^'|(Debug|Display|Clone|Default)$/.test(base.text);
  return {
    ...NO_DETAIL,
    decorators,
    bases: bases.filter((base) => !isLibraryTrait(base)).map((base) => pathExpr(namedType(base), scope)),
  };
}

function variableDetail(node: Node, scope: Scope): Detail {
  const isAlias = node.type === 'type_item';
  const types = typesOf(node.child('type'), scope);
  const [value] = isAlias ? types : scope.exprs(node.all('value'));
  const target = nameExpr(node.get('name').text, node.line);
  const body = value ? [...scope.hoisted, ...scope.assign(target, value, node)] : [];
  return { ...NO_DETAIL, types: isAlias ? [] : types, body };
}

/** What a macro expands to is not known, beyond the names in its rules and whether they assert. */
function expansion(node: Node, scope: Scope): Step[] {
  const used = node.parts.flatMap((rule) => rule.all('right')).map((tokens) => scope.opaque(tokens));
  const asserts = scope.place.testCode && /\b(\w*assert\w*|panic|unreachable)!|\.(unwrap|expect)\w*\(/.test(node.text);
  if (asserts) return [checkStep(unknownClaim([nameExpr(EVERY_ARGUMENT.name, node.line), ...used], node.line), node)];
  return used.map((value) => ({ kind: 'evaluate', value, ...node.span }));
}
