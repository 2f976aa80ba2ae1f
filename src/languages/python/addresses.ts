// Flask, FastAPI, Starlette, Django and its REST framework, click and Typer.

import {
  type Addressing,
  type AddressUse,
  COMPUTED,
  PARAMETER,
  type Registration,
  type Router,
  type Spell,
} from '../../model/addresses.js';
import type { Expr } from '../../model/code.js';
import { lastName } from '../../model/walk.js';
import type { Call } from '../expressions.js';
import { argumentOf, HTTP_METHODS, requestTo } from '../http.js';
import { names } from '../patterns.js';

const ANY_METHOD = names('route api_route websocket add_url_rule add_api_route add_route');
const MOUNTS = names('register_blueprint include_router');
const URL_ENTRIES = names('path re_path url Route');
const ROUTE_NAMES = names('reverse reverse_lazy url_for url_path_for resolve_url');
const SERVED: readonly (readonly [RegExp, readonly string[] | null])[] = [
  [names('list retrieve'), ['get']],
  [names('(perform_)?create form_(in)?valid get_success_url'), ['post']],
  [names('(perform_|partial_)?update'), ['put', 'patch']],
  [names('(perform_)?destroy'), ['delete']],
  [names('dispatch(_request)? setup get_(queryset|object|context_data|form\\w*|serializer\\w*|permissions)'), null],
];

export const addressing: Addressing = {
  registrationOf: (call, spell) => commandOf(call, spell) ?? routeOf(call, spell),
  routerOf(call, spell): Router | null {
    const isApplication = /^(Flask|Quart|FastAPI|Starlette)$/.test(lastName(call));
    if (!isApplication && !/^(Blueprint|(API|Default|Simple)Router)$/.test(lastName(call))) return null;
    return { prefix: pathOf(argumentOf(call, null, 'url_prefix', 'prefix'), spell), isApplication };
  },
  useOf(call, spell): AddressUse | null {
    if (call.callee.kind !== 'member') return null;
    const { name, object } = call.callee;
    if (name === 'invoke') {
      const [program = object, words] = [argumentOf(call, 0, 'cli'), argumentOf(call, 1, 'args')];
      return { kind: 'command', program, words: words?.kind === 'list' ? words.items : words ? [words] : [] };
    }
    const url = (position: number): Expr | undefined => argumentOf(call, position, 'url', 'path');
    if (/^(request|stream|generic)$/.test(name)) return requestTo(url(1), null, object, spell);
    if (/^(open|websocket_connect)$/.test(name)) return requestTo(url(0), null, object, spell);
    return HTTP_METHODS.test(name) ? requestTo(url(0), name, object, spell) : null;
  },
  routeNameIn: (call) => (ROUTE_NAMES.test(lastName(call)) ? argumentOf(call, 0, 'viewname', 'endpoint') : undefined),
  methodsServedBy: (member) =>
    HTTP_METHODS.test(member) ? [member] : SERVED.find(([members]) => members.test(member))?.[1],
  useHint: /\.(get|post|put|patch|delete|head|options|request|stream|generic|open|websocket_connect|invoke)\(/,
  roamingHint: /selenium|playwright|splinter|schemathesis|webtest|url_map|\.routes\b|\.commands\b|\bgetattr\(\w*client/,
};

function commandOf(call: Call, spell: Spell): Registration | null {
  if (call.callee.kind !== 'member' || !/^(command|group|add_command)$/.test(call.callee.name)) return null;
  const isAdded = call.callee.name === 'add_command';
  const name = argumentOf(call, Number(isAdded), 'name');
  const spellings = (handler: string): string[] => {
    const dashed = handler.toLowerCase().replaceAll('_', '-');
    return [dashed, dashed.replace(/-(command|cmd|group|grp)$/, '')];
  };
  return {
    kind: 'command',
    router: call.callee.object,
    path: '',
    methods: null,
    names: (handler) => (name ? [spell(name)] : spellings(handler)),
    targets: isAdded ? call.args.slice(0, 1).map(({ value }) => value) : [],
  };
}

function routeOf(call: Call, spell: Spell): Registration | null {
  const verb = lastName(call);
  const name = argumentOf(call, verb === 'add_url_rule' ? 1 : null, 'name', 'endpoint');
  const first = argumentOf(call, 0, 'rule', 'path', 'route', 'prefix');
  const route = (router: Expr | null, target: Expr | undefined, rest: Partial<Registration> = {}): Registration => ({
    kind: 'route',
    router,
    path: pathOf(first, spell),
    methods: null,
    names: (handler) => (name?.kind === 'literal' ? [name.value] : router ? [handler] : []),
    targets: target ? [target] : [],
    ...rest,
  });
  const second = argumentOf(call, 1, 'view', 'app', 'viewset');
  if (URL_ENTRIES.test(verb)) return first && second ? route(null, second) : null;
  if (call.callee.kind !== 'member') return null;
  const router = call.callee.object;
  if (MOUNTS.test(verb)) {
    const prefix = argumentOf(call, null, 'url_prefix', 'prefix');
    const replacesPrefix = prefix !== undefined && verb === 'register_blueprint';
    return route(router, argumentOf(call, 0), { path: pathOf(prefix, spell), replacesPrefix });
  }
  if (verb === 'mount') return second ? route(router, second) : null;
  if (verb === 'register' && second && first?.kind === 'literal') {
    const base = spell(argumentOf(call, 2, 'basename'));
    return route(router, second, {
      path: `${pathOf(first, spell)}/${COMPUTED}`,
      names: () => [`${base}-list`, `${base}-detail`],
    });
  }
  if (!first || !/^($|\/)/.test(spell(first).replace(COMPUTED, '/'))) return null;
  if (HTTP_METHODS.test(verb)) return route(router, undefined, { methods: [verb] });
  if (!ANY_METHOD.test(verb)) return null;
  const listed = argumentOf(call, null, 'methods');
  const unlisted = verb === 'route' && !listed ? ['get'] : null;
  const methods = listed?.kind === 'list' ? listed.items.map((item) => spell(item).toLowerCase()) : unlisted;
  return route(router, argumentOf(call, verb === 'add_url_rule' ? 2 : 1, 'view_func', 'endpoint'), { methods });
}

function pathOf(path: Expr | undefined, spell: Spell): string {
  return (path ? spell(path) : '')
    .replace(/<path:\w+>|\{\w+:path\}/g, COMPUTED)
    .replace(/\(\?P<\w+>[^)]*\)|\([^)]*\)|<[^>]*>|\{[^}]*\}/g, PARAMETER)
    .replace(/^\^|\??\$$|\\/g, '');
}
