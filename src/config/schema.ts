// The one definition of the configuration: its type, its validation and its JSON Schema.
import * as z from 'zod';
import { CONFIDENCES, type Level } from '../model/rule.js';
import { assistSchema } from './assist.js';
import { DEFAULTS, defaultLevels } from './defaults.js';
import { asSwitch, count, flag, glob, globs, group, listOf, word } from './fields.js';
import { ALL_RULES, findRule, meansAll, ruleNames, unknownRule } from './rules.js';
import { triageSchema } from './triage.js';

const LEVELS = ['off', 'warn', 'error'] as const;

/** For the JSON Schema: offers these words, and accepts them in any letter case. */
function anyCase(words: readonly string[]): object[] {
  const loose = (text: string): string =>
    text.replace(/[-_]/g, '[-_]').replace(/[a-z]/gi, (letter) => `[${letter.toUpperCase()}${letter.toLowerCase()}]`);
  return [{ enum: words }, { type: 'string', pattern: `^(${words.map(loose).join('|')})$` }];
}

const levelWord = z
  .string()
  .transform((typed) => asSwitch(typed.trim().toLowerCase()))
  .pipe(z.union([z.boolean(), z.enum(LEVELS)]))
  .meta({ anyOf: anyCase(LEVELS) });

const level = z
  .union([z.boolean(), levelWord], { error: 'must be off, warn or error' })
  .transform((value): Level => (typeof value === 'string' ? value : value ? 'warn' : 'off'));

const levelInGroup = z
  .strictObject({ level: level.optional(), action: level.optional() })
  .transform((given, context) => {
    if (given.level && given.action) context.addIssue('has both "level" and "action"; keep one');
    const value = given.level ?? given.action;
    if (!value) context.addIssue('needs "level" or "action"');
    return value ?? z.NEVER;
  })
  .meta({ minProperties: 1, maxProperties: 1 });

const rules = z
  .record(z.string(), z.union([level, levelInGroup], { error: 'must be off, warn or error' }))
  .meta({ propertyNames: { anyOf: anyCase(ruleNames()) } })
  .nullable()
  .transform((given, context): Readonly<Record<string, Level>> => {
    const levels: Record<string, Level> = {};
    for (const [name, value] of Object.entries(given ?? {})) {
      const id = findRule(name)?.id;
      if (id && !levels[id]) levels[id] = value;
      else context.addIssue({ code: 'custom', path: [name], message: id ? `${id} is set twice` : unknownRule(name) });
    }
    return { ...defaultLevels(), ...levels };
  });

function ruleList(allowsAll: boolean): z.ZodType<readonly string[]> {
  return listOf(z.string()).transform((items, context) => {
    const ids = new Set<string>();
    for (const name of new Set(items.flatMap((item) => item.split(/[\s,]+/)).filter(Boolean))) {
      const id = allowsAll && meansAll(name) ? ALL_RULES : findRule(name)?.id;
      if (id) ids.add(id);
      else context.addIssue(unknownRule(name));
    }
    return [...ids];
  });
}

const confidence = z
  .string()
  .transform((typed) => typed.trim().toLowerCase())
  .pipe(z.enum(CONFIDENCES, { error: 'must be proven, likely or possible' }))
  .meta({ anyOf: anyCase(CONFIDENCES) });

const mappings = z
  .array(
    z.strictObject({
      source: glob.describe('Production files.'),
      tests: globs.refine((list) => list.length > 0, 'needs at least one pattern').describe('Their tests.'),
    }),
  )
  .nullable()
  .transform((list) => list ?? []);

export const configSchema = z
  .strictObject({
    $schema: z.string().optional(),
    rules: rules.default(defaultLevels()).describe('The level of a rule, by its id or its name.'),
    policy: group({
      fail_on: ruleList(true)
        .default(DEFAULTS.policy.fail_on)
        .describe('Rules to raise to error, or `all`. `off` wins over it.'),
      min_confidence: confidence
        .default(DEFAULTS.policy.min_confidence)
        .describe('A finding below this grade is never an error.'),
      waive_errors: ruleList(false)
        .default(DEFAULTS.policy.waive_errors)
        .describe('Rules whose errors a waiver may excuse.'),
      override_label: z
        .string()
        .trim()
        .default(DEFAULTS.policy.override_label)
        .describe("The label that turns a pull request's errors into warnings. Empty for none."),
    }),
    paths: group({
      ignore: globs.default(DEFAULTS.paths.ignore).describe('Hides the findings in these files.'),
      tests: group({
        include: globs.default(DEFAULTS.paths.tests.include).describe('More files that are test code.'),
        exclude: globs.default(DEFAULTS.paths.tests.exclude).describe('Files that are never test code.'),
      }),
    }),
    related_tests: group({
      max_candidates: count(DEFAULTS.related_tests.max_candidates).describe('Related tests shown for a function.'),
      mappings: mappings.default(DEFAULTS.related_tests.mappings).describe('More candidates for some files.'),
    }),
    assertions: group({
      functions: listOf(word).default(DEFAULTS.assertions.functions).describe('More names that count as assertions.'),
    }),
    deep: group({
      strict_lemons: flag(DEFAULTS.deep.strict_lemons).describe('Report each new test that passes on the base.'),
    }),
    github: group({
      annotations: group({
        max_total: count(DEFAULTS.github.annotations.max_total).describe('Annotations in all. 0 for none.'),
        max_per_rule: count(DEFAULTS.github.annotations.max_per_rule).describe('Annotations for a rule. 0 for none.'),
      }),
    }),
    triage: triageSchema(),
    assist: assistSchema(),
  })
  .meta({ title: 'PR Test Guard configuration' })
  .transform(({ $schema: _, ...config }) => config);

export type Config = Readonly<z.output<typeof configSchema>>;
