import type { Conventions } from '../../model/conventions.js';

export const conventions: Conventions = {
  extensions: ['.java'],
  paths: {
    testPlace: /(^|\/)(androidTest|src\/(it|\w+Test|testFixtures))\//,
    // A library's own `AbstractTest` under `src/main` is a product.
    testName: /^(?!(.*\/)?src\/main\/).*[a-z\d](Tests?|IT)\.java$/,
    sample: /(^|\/)src\/\w+\/resources\/.*\.java$/,
    generated: /(^|\/)generated-(test-)?sources\//,
    notProduction: /(^|\/)((package|module)-info\.java$|buildSrc\/|src\/(jmh|site)\/|src\/main\/resources\/)/,
    namesCode: /(^|\/)src\/\w+\/(resources|webapp)\/(.*\.(xml|properties|factories|imports|jsp|ftl|vm)|META-INF\/.*)$/,
  },
  namesFileAfterClass: true,
  isSourceRoot: (folder) => /(^|\/)java\/$/.test(folder),
};
