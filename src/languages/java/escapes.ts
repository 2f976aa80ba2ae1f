import type { EscapeFinder } from '../../model/escapes.js';
import { symbolOf } from '../../model/facts.js';

const ACCESSOR = /^(?:get|set|is)([A-Z])(\w*)$/;

export const escapes: EscapeFinder = {
  // Serializers, mappers and templates reach `getUnitPrice` through the name of its property:
  //   hasProperty("unitPrice")      {"unitPrice": 3}
  toDefinition: (definition, sources) => {
    const [, first, rest] = ACCESSOR.exec(definition.name) ?? [];
    if (!first || definition.kind !== 'function' || definition.statements().length > 3) return null;
    const property = first.toLowerCase() + rest;
    const quoted = new RegExp(`["'.]${property}\\\\?["']`);
    for (const path of sources.mentioning(property, definition.path, 'test')) {
      if (quoted.test(sources.tree.text(path) ?? ''))
        return { kind: 'named-in-text', reason: `${path} names the property of ${symbolOf(definition)}` };
    }
    return null;
  },
};
