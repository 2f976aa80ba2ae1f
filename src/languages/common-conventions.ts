import type { Conventions } from '../model/conventions.js';
import { anyOf } from './patterns.js';

const KIND_OF_TEST =
  '(unit|integration|functional|acceptance|async|e2e|smoke|system|browser|playwright|selenium|type|typing)';

/** What belongs to no one ecosystem. */
export const common: Conventions = {
  extensions: [],
  paths: {
    testPlace: anyOf(
      /(^|\/)(tests?|Tests|testdata|e2e)\//,
      new RegExp(`(^|/)((\\w+[-_])?${KIND_OF_TEST}[-_]?[tT]ests|tests?[-_]${KIND_OF_TEST}|(\\w+[-_])?test[-_]?suite)/`),
    ),
    testName: /\.(test|spec|mocks?)\.\w+$/,
    sample: /(^|\/)(fixtures?|testdata|test[-_]data)\//,
    vendored: /(^|\/)(_?vendor(ed)?|third[-_]?party|LC_MESSAGES|\.[^/]+)\//,
    generated: /(^|\/)(__generated__|generated)\/|\.(generated|gen)\.\w+$|\.pb(\.\w+)+$/,
    notProduction: /(^|\/)\.[^/]*$|\.(bench|benchmark|examples)\.\w+$/,
    unsearched: /(^|\/)(dist|\.[^/]+)\//,
    namesCode:
      /^(?!mkdocs|\.|(.*\/)?(docs?|\.[^/]+)\/|.*lock\.yaml$).*\.(toml|cfg|ini|ya?ml|html?|jinja2?|j2|feature|robot|sh)$/,
    notTestData: /(^|\/)(readme|changelog|license)[^/]*$|(^|\/)\.[^/]+$|\.lock$/i,
  },
  isSourceRoot: (folder) => /(^|\/)(src|lib|app)\/$/.test(folder),
};
