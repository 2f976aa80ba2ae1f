// Express and the routers that copy its form, with supertest and the clients that copy that.
import {
  type Addressing,
  type AddressUse,
  COMPUTED,
  PARAMETER,
  type Registration,
  type Router,
} from '../../model/addresses.js';
import type { Expr } from '../../model/code.js';
import { lastName } from '../../model/walk.js';
import { argumentOf, HTTP_METHODS, requestTo } from '../http.js';

export const addressing: Addressing = {
  registrationOf(call, spell): Registration | null {
    if (call.callee.kind !== 'member') return null;
    const verb = call.callee.name;
    const isHandler = HTTP_METHODS.test(verb) || verb === 'all';
    if (!isHandler && verb !== 'use' && verb !== 'route') return null;
    const values = call.args.map(({ value }) => value);
    const hasPath = new RegExp(`^${COMPUTED}?[/*]`).test(spell(values[0]));
    const { router, sharedPath } = startOfChain(call.callee.object);
    const path = hasPath ? values[0] : sharedPath;
    const targets = values.slice(Number(hasPath));
    if (!targets.length || (!path && verb !== 'use')) return null;
    return {
      kind: 'route',
      router,
      path: (path ? spell(path) : '').replace(/:\w+\?|\*\w*/g, COMPUTED).replace(/:\w+(\([^)]*\))?/g, PARAMETER),
      methods: HTTP_METHODS.test(verb) ? [verb] : null,
      names: () => [],
      targets,
    };
  },
  routerOf(call): Router | null {
    const isApplication = /^(express|[fF]astify|Hono)$/.test(lastName(call));
    return isApplication || lastName(call) === 'Router' ? { prefix: '', isApplication } : null;
  },
  useOf(call, spell): AddressUse | null {
    if (call.callee.kind !== 'member') return null;
    const { name, object } = call.callee;
    if (!HTTP_METHODS.test(name) && name !== 'request') return null;
    return requestTo(argumentOf(call, 0), name === 'request' ? null : name, object, spell);
  },
  useHint: /\.(get|post|put|patch|delete|head|options|request)\(/,
  roamingHint: /playwright|puppeteer|cypress|webdriver/,
};

/** router.route('/books').get(list).post(create) */
function startOfChain(object: Expr): { router: Expr; sharedPath?: Expr } {
  if (object.kind !== 'call' || object.callee.kind !== 'member') return { router: object };
  const { name, object: inner } = object.callee;
  if (name === 'route' && object.args.length === 1)
    return { router: startOfChain(inner).router, sharedPath: argumentOf(object, 0) };
  return HTTP_METHODS.test(name) || /^(use|all|route)$/.test(name) ? startOfChain(inner) : { router: object };
}
