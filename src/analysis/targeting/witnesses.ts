// A test of a path nearly always spells something of it: the option that leads there, or the text that comes out.

import type { ChangeUnit } from '../../model/change.js';
import { once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { holdsLine } from '../../model/lines.js';
import { lastName } from '../../model/walk.js';
import { wordsOf } from '../../model/words.js';
import type { Quality } from '../checks/quality.js';
import { textsIn } from '../reach/references.js';
import { ownersOf } from '../symbols/outline.js';
import { vocabularyOf } from '../vocabulary.js';
import { armsOf } from './arms.js';
import type { Targeting } from './index.js';
import { type ChangedPath, changedPaths } from './paths.js';

const SPEAKS_OF_FAILURE =
  / (\w*error|exception|throw|rais|reject|fail|invalid|malformed|corrupt|broken|bad |missing|unreadable|garbage|side effect)/;
/** Words that say only that a name is a switch. */
const FILLER = /^(is|should|has|use|no|with|mode|enabled?|flag)$/;
const LEAST_FRAGMENT_LENGTH = 4;

export interface UnwitnessedPath extends ChangedPath {
  /** What no changed test has: the name or value that leads to the function or the path, the text that comes out, or any word of a failure. */
  readonly lacks: 'entrance' | 'switch' | 'output' | 'failure';
  readonly sign: string;
}

const spaced = (text: string): string => ` ${wordsOf(text.replace(/\\[nrt]/g, ' ')).trim()} `;

/** What the new and changed tests, with the test code that they use, spell out. */
export class Witnesses {
  constructor(
    private readonly aimed: ReadonlySet<Definition>,
    private readonly targeting: Targeting,
    private readonly quality: Quality,
  ) {}

  /** The changed paths of a function that have signs, of which the tests show none. */
  missingFor(unit: ChangeUnit): UnwitnessedPath[] {
    return [
      ...this.unusedEntrance(unit),
      ...changedPaths(unit).flatMap((path): UnwitnessedPath[] => {
        const { switches, outputs, raises, isNew, kind } = path;
        if (outputs.some((text) => this.quotes(text))) return [];
        const unset = this.unsetAmong(switches);
        if (unset) return [{ ...path, lacks: 'switch', sign: unset }];
        if (!isNew || raises.some((type) => this.mayExpect(type, unit) || this.isHandledByCaller(unit))) return [];
        const [longest] = outputs.toSorted((left, right) => right.length - left.length);
        if (longest) return [{ ...path, lacks: 'output', sign: longest }];
        return kind === 'handler' && !SPEAKS_OF_FAILURE.test(this.words())
          ? [{ ...path, lacks: 'failure', sign: '' }]
          : [];
      }),
    ];
  }

  /** The whole function is such a path where each use of it stands behind a switch that no changed test names. */
  private unusedEntrance({ definition, before, line }: ChangeUnit): UnwitnessedPath[] {
    if (this.names(definition.name)) return [];
    const signs = (this.targeting.usesOf(definition) ?? []).flatMap(({ user, references }) => {
      const unsetAt = (at: number): string | undefined =>
        armsOf(user)
          .filter(({ body }) => body.some((step) => holdsLine(step, at)))
          .map(({ switches }) => this.unsetAmong(switches))
          .find(Boolean);
      return references.length ? references.map(({ expr }) => unsetAt(expr.line)) : [undefined];
    });
    const [sign] = signs;
    if (!sign || signs.includes(undefined)) return [];
    const whole = { line, endLine: line, ownLine: line, isNew: !before, condition: null };
    return [{ ...whole, kind: 'command', switches: [[sign]], outputs: [], raises: [], lacks: 'entrance', sign }];
  }

  private unsetAmong(switches: ChangedPath['switches']): string | undefined {
    return switches.find((names) => !names.some((name) => this.names(name)))?.[0];
  }

  /** In any spelling: `isDryRun` is named by "--dry-run". */
  private names(name: string): boolean {
    const words = spaced(name).split(' ');
    return this.words().includes(` ${words.filter((word) => word && !FILLER.test(word)).join(' ')}`);
  }

  /** Tests quote a text in part: two words of it in a row, or a whole string of theirs. */
  private quotes(text: string): boolean {
    const whole = spaced(text);
    const words = whole.trim().split(' ');
    const pairs = words.slice(1).map((word, index) => ` ${words[index]} ${word} `);
    return (
      [whole, ...pairs.filter((pair) => /\S{4}/.test(pair))].some((part) => this.words().includes(part)) ||
      this.expectedFragments().some((fragment) => whole.includes(fragment))
    );
  }

  /** Tests then see what the caller makes of the error, and none of its words. */
  private isHandledByCaller({ definition }: ChangeUnit): boolean {
    const uses = this.targeting.usesOf(definition) ?? [];
    return uses.some(({ user }) => armsOf(user).some(({ kind }) => kind === 'handler'));
  }

  /** A check of an error that asks for no message may be of any that has its type. */
  private mayExpect(type: string, unit: ChangeUnit): boolean {
    return this.checks().some(({ kind, negated, expected, message }) => {
      if (kind !== 'throws' || negated || message?.kind === 'literal' || expected?.kind === 'literal') return false;
      const name = expected ? lastName(expected) : '';
      return !name || !type || name === type || vocabularyOf(unit).broadExceptions.test(name);
    });
  }

  /** Where only a hook is edited, the tests that it surrounds are all there is to go by. */
  private readonly tests = once((): Definition[] => {
    const tests = [...this.aimed].filter(({ kind }) => kind === 'test');
    return tests.length ? tests : [...this.targeting.tests];
  });

  private readonly words = once((): string => {
    const used = this.tests().flatMap((test) => [...this.targeting.codeOf(test), ...ownersOf(test)]);
    return spaced([...new Set([...this.aimed, ...used])].map(({ text }) => text).join('\n'));
  });

  private readonly checks = once(() =>
    this.tests().flatMap((test) => this.quality.trace(test).checks.map(({ check }) => check)),
  );

  private readonly expectedFragments = once((): string[] => {
    const searched = this.checks().flatMap(({ kind, negated, expected, message }) =>
      negated || (kind !== 'partial' && kind !== 'throws') ? [] : [expected, message],
    );
    const texts = [
      ...searched.flatMap((part) => (part?.kind === 'literal' ? part.value.split('|') : [])),
      // A table or a helper's argument may hold what is searched for.
      ...this.tests()
        .filter((test) => test.detail().tables.length)
        .flatMap(textsIn),
    ];
    return texts.map((text) => spaced(text).trim()).filter(({ length }) => length >= LEAST_FRAGMENT_LENGTH);
  });
}
