import { posix } from 'node:path';
import { distinct } from '../../model/collections.js';
import { classNameOf } from '../settings/jvm-test-files.js';
import type { TestTarget } from './driver.js';

/** Goals and tasks are no paths, and an option may belong to the one before it. So the whole command is kept. */
export function claimsAll(words: readonly string[], program: RegExp): number {
  const [first = '', second = ''] = words.map((word) => posix.basename(word));
  return program.test(/^(ba)?sh$/.test(first) ? second : first) ? words.length : 0;
}

/** Such as `shop.TaxTest$Refunds`, then `separator` and the method. A whole file takes in its nested classes. */
export function testNamesOf(targets: readonly TestTarget[], separator: string): string[] {
  return distinct(
    targets.flatMap(({ file, titles }) => {
      const type = classNameOf(file);
      if (titles.length < 2) return [type, `${type}$*`];
      // JUnit 4 and TestNG add a case's number or values to the method's name.
      const method = `${type.replace(/\w+$/, '')}${titles.slice(0, -1).join('$')}${separator}${titles.at(-1)}`;
      return [method, `${method}[*`];
    }),
  );
}
