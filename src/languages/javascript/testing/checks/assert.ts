import { literal, undefinedExpr } from '../../lowering/context.js';
import { lowerAll } from '../../lowering/expressions.js';
import { isText, type Node } from '../../syntax/nodes.js';
import { wordClaim } from './chai.js';
import { callExpectation } from './expect.js';
import { type Claim, describedError, type Site, throwing, unknownClaim } from './site.js';

/** The functions of node:assert, Chai's assert, AVA and tape, by Chai's word for the same assertion. */
const WORDS: readonly [RegExp, string][] = [
  [/^((deep)?(strict)?equals?|strictdeepequal|is|same|strictsame|becomes)$/, 'equal'],
  [/^(ok|truthy|assert|)$/, 'ok'],
  [/^(exists|defined)$/, 'exist'],
  [
    /^((deep)?(own|nested)?include(members)?|samemembers|match|regex|like|partialdeepstrictequal|containssubset)$/,
    'include',
  ],
  [/^(instanceof|typeof)$/, 'instanceOf'],
  [/^(deep)?(own|nested)?property(val)?$/, 'property'],
  [/^(closeto|approximately)$/, 'closeTo'],
  [/^atleast$/, 'least'],
  [/^atmost$/, 'most'],
  [/^lengthof$/, 'lengthOf'],
  [/^oneof$/, 'oneOf'],
];
const TYPE_NAMES = /^(function|object|array|string|number|boolean)$/;

/** `assert.name(...args)`; the name is empty for `assert(...)` itself. */
export function assertClaim({ node, context, chain }: Site, written: string, args: readonly Node[]): Claim {
  // Deno's are named `assertEquals` and so on.
  const name = written.replace(/^assert/, '');
  const prefix = /^(?:is(?=[A-Z]))?([nN]ot|doesNot|never)?/.exec(name);
  const negated = prefix?.[1] !== undefined || name === 'falsy';
  const plain = name === 'not' ? 'is' : name === 'falsy' ? 'ok' : name.slice(prefix?.[0].length).toLowerCase();

  if (/^(throws?|throwsasync|rejects?|rejected)$/.test(plain)) {
    const async = !/^throws?$/.test(plain);
    // Node takes a string here for the failure's own message; Chai takes it for the exception's.
    const described = args.slice(1, 3).filter((each) => !/^(node:)?assert/.test(chain.module) || !isText(each));
    return { ...throwing(args[0], async, context), ...describedError(described, context), negated, async };
  }
  const values = lowerAll(args, context);
  const [subject = undefinedExpr(node), ...rest] = values;
  if (plain === 'fail' || plain === 'unreachable') return { kind: 'fail', subject: null };
  // These runners fail a test that asserts nothing, so `pass` shows that its place is reached.
  if (plain === 'pass') return { kind: 'count', subject: null };
  if (plain === 'plan') return { kind: 'count', subject: null, expected: subject };
  if (/snapshot$/.test(plain)) return { kind: 'snapshot', subject };
  if (/^(always)?call/.test(plain))
    return { kind: 'called', subject, expected: callExpectation(node, name, rest), negated };
  if (TYPE_NAMES.test(plain)) return { kind: 'type', subject, expected: literal(node, 'string', plain), negated };

  const word = WORDS.find(([pattern]) => pattern.test(plain))?.[1] ?? plain;
  // What follows the operands is the failure's message.
  const operands = word === 'property' && !plain.endsWith('val') ? rest.slice(0, 1) : rest;
  const claim = wordClaim(node, word, subject, operands, negated);
  if (claim.kind === 'unknown') return unknownClaim(node, values);
  return { negated, ...claim, ...(claim.kind === 'truthy' && rest[0] && { message: rest[0] }) };
}
