import { posix } from 'node:path';
import { DEFAULT_EXPORT, type Trait } from '../../../model/facts.js';
import { nearestPackage, targetsIn } from '../project/packages.js';
import { type Node, propertyOf, textOf } from '../syntax/nodes.js';
import type { Scope, Source } from '../syntax/scope.js';

/** Files whose exports a framework or host calls for where they are. */
const CONVENTIONAL_FILES = [
  /(^|\/)(pages|routes)\//,
  /(^|\/)app\/(.*\/)?(page|layout|route|loading|error|global-error|not-found|template|default|sitemap|robots|manifest|root|entry\.(client|server)|(opengraph|twitter)-image|icon)\.\w+$/,
  /(^|\/)(middleware|proxy|instrumentation|hooks(\.(server|client))?|gatsby-(node|browser|ssr))\.\w+$/,
  /(^|\/)(server\/(api|middleware|plugins)|plugins|middleware|composables)\//,
];
const FRAMEWORKS =
  /^(next|nuxt|nitropack|astro|gatsby|expo-router|@remix-run\/.*|@react-router\/dev|@sveltejs\/kit|@solidjs\/start|@tanstack\/react-(start|router)|@builder\.io\/qwik-city)$/;
const HOSTED_FILES = /(^|\/)(netlify\/(edge-)?functions|supabase\/functions|migrations|seeds)\/|^(api|functions)\//;
const HOSTED_EXPORTS = /^(handler|lambdaHandler|activate|deactivate|onRequest\w*)$/;
const WORKER_METHODS = ['fetch', 'scheduled', 'queue', 'email', 'tail'];

/** Whether something outside calls this top-level name, for the way that it is exported. */
export function entryTraits({ source, declared }: Scope, local: string, value?: Node): Trait[] {
  const exported = source.ownExports().namesOf.get(local) ?? [];
  if (exported.length === 0 || source.options.testCode) return [];
  const object = value ?? declared.get(local);
  const isWorker = exported.includes(DEFAULT_EXPORT) && WORKER_METHODS.some((name) => propertyOf(object, name));
  return isWorker || exported.some((name) => HOSTED_EXPORTS.test(name)) || isConventional(source) ? ['entry'] : [];
}

function isConventional({ path, options: { tree } }: Source): boolean {
  if (HOSTED_FILES.test(path) || /(^|\/)\+(page|layout|server)\b[^/]*$/.test(path)) return true;
  if (!CONVENTIONAL_FILES.some((pattern) => pattern.test(path))) return false;
  const dependencies = nearestPackage(path, tree)?.dependencies;
  // With no manifest to say otherwise, the layout decides.
  return dependencies
    ? [...dependencies.keys()].some((name) => FRAMEWORKS.test(name))
    : /(^|\/)(pages|app)\//.test(path);
}

/** Whether the statement runs because its file is started as a program. */
export function scriptTraits({ path, text, file, options: { tree } }: Source, statement: Node): Trait[] {
  const guard = statement.type === 'IfStatement' ? textOf(statement.test, text) : '';
  if (/require\.main|import\.meta\.main/.test(guard)) return ['entry', 'main-guard'];
  if (file.program.interpreter || /module\.parent|process\.argv\[1\]/.test(guard)) return ['entry'];
  const owner = nearestPackage(path, tree);
  const stem = (name: string): string => posix.basename(name, posix.extname(name));
  // A `bin` entry often names the built file.
  return targetsIn(owner?.manifest.bin).some((target) => stem(target) === stem(path)) ? ['entry'] : [];
}
