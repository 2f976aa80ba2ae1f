import type { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { requireRule } from '../../config/rules.js';
import type { RuleInfo } from '../../model/rule.js';
import { ruleText } from '../../report/rule-pages.js';
import { RULES } from '../../rules/index.js';
import { affectedHeadline } from '../shared/affected.js';
import { diagnosisText, planText } from '../shared/listings.js';
import { baseArgument, findingsAnswer, findingsOutput, pathsArgument } from './findings.js';
import type { McpSession } from './session.js';

const MAX_TESTS = 50;
const annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };
const workingTreeArgument = z.boolean().default(true).describe('Whether uncommitted and untracked work counts.');
const contractArgument = z.string().min(1).describe("The test contract's path in the repository.");

/** The tools that run nothing of the repository. */
export function addReadingTools(server: McpServer, session: McpSession): void {
  for (const add of [addCheck, addAffected, addExplain, addDoctor, addPlan, addVerify]) add(server, session);
}

function addCheck(server: McpServer, session: McpSession): void {
  const inputSchema = z.strictObject({
    base: baseArgument,
    working_tree: workingTreeArgument,
    coverage: pathsArgument.optional().describe('Coverage reports of this change, as paths or globs.'),
    test_results: pathsArgument.optional().describe('JUnit XML reports of this change, as paths or globs.'),
  });
  const description =
    'Reads the change and its tests, and lists what looks tested and is not: missing, weak, ineffective or weakened tests, mocks over the changed code, lowered gates. It runs no tests, so call it after each edit.';
  const steps = {
    open: 'Settle the likely and proven findings, then call `check` again.',
    settled: session.canProve
      ? 'Reading shows no gap, but it finds only some. Unless you have done so for this code, call `prove` to see whether the tests notice mistakes in it.'
      : 'Reading shows no gap, but it finds only some, and no test was run. `affected` lists the tests to run.',
  };
  server.registerTool(
    'check',
    { description, inputSchema, outputSchema: findingsOutput, annotations },
    (args, { mcpReq }) =>
      session.answer(async () => {
        const { base, working_tree: workingTree, coverage, test_results: testResults } = args;
        const request = await session.request({ base, workingTree, coverage, testResults });
        return findingsAnswer((await session.engine.check(request, mcpReq.signal)).report, steps);
      }),
  );
}

function addAffected(server: McpServer, session: McpSession): void {
  const description = 'Lists the tests that the change can reach, so that only those need to be run.';
  const inputSchema = z.strictObject({ base: baseArgument, working_tree: workingTreeArgument });
  const outputSchema = z.object({
    whole_suite: z.boolean(),
    reasons: z.array(z.string()).describe('Why the whole suite is affected.'),
    files: z.array(z.string()).describe('The test files to run. Empty for the whole suite.'),
    tests: z.array(z.string()).describe(`The tests in them, where there are at most ${MAX_TESTS}.`),
  });
  server.registerTool('affected', { description, inputSchema, outputSchema, annotations }, (args, { mcpReq }) =>
    session.answer(async () => {
      const request = await session.request({ base: args.base, workingTree: args.working_tree });
      const { list } = await session.engine.affected(request, mcpReq.signal);
      const { whole_suite, reasons } = list;
      const files = whole_suite ? [] : list.files;
      const tests = whole_suite || list.tests.length > MAX_TESTS ? [] : list.tests.map(({ id }) => id);
      const lines = whole_suite
        ? [...reasons, 'Next: run all the tests.']
        : files.length
          ? ['Next: run these.', ...(tests.length ? tests : files)]
          : [];
      return { text: [affectedHeadline(list), ...lines].join('\n'), data: { whole_suite, reasons, files, tests } };
    }),
  );
}

function addExplain(server: McpServer, session: McpSession): void {
  const description = 'Says what a rule flags and why, with an example.';
  const inputSchema = z.strictObject({ rule: z.string().describe('Its id or name, such as PTG004 or test-weakened.') });
  const outputSchema = z.object({
    id: z.string(),
    name: z.string(),
    summary: z.string(),
    fires_when: z.string(),
    why: z.string(),
    example: z.string(),
  });
  server.registerTool('explain', { description, inputSchema, outputSchema, annotations }, (args) =>
    session.answer(async () => {
      const { id } = requireRule(args.rule, 'explain');
      const rule = RULES.find((known) => known.id === id) as RuleInfo;
      const { name, summary, firesWhen, why, example } = rule;
      // What would excuse a finding is a reviewer's to weigh, and no recipe for the author.
      return {
        text: ruleText({ ...rule, mitigations: undefined }),
        data: { id, name, summary, fires_when: firesWhen, why, example },
      };
    }),
  );
}

function addDoctor(server: McpServer, session: McpSession): void {
  const description =
    'Says what is set up in this repository, what would add evidence, and gives a GitHub workflow for it.';
  const inputSchema = z.strictObject({ base: baseArgument });
  const observation = z.object({ area: z.string(), state: z.enum(['ok', 'add', 'problem']), text: z.string() });
  const outputSchema = z.object({ observations: z.array(observation), workflow: z.string() });
  server.registerTool('doctor', { description, inputSchema, outputSchema, annotations }, (args, { mcpReq }) =>
    session.answer(async () => {
      const diagnosis = await session.engine.doctor(await session.request(args), mcpReq.signal);
      return {
        text: diagnosisText(diagnosis),
        data: { observations: diagnosis.observations, workflow: diagnosis.workflow },
      };
    }),
  );
}

function addPlan(server: McpServer, session: McpSession): void {
  const description = 'Lists the tests that a test contract requires of the last commit, in each environment.';
  const inputSchema = z.strictObject({ contract: contractArgument, base: baseArgument });
  const required = z.looseObject({ requirement: z.string(), pattern: z.string(), tests: z.array(z.string()) });
  const environment = z.looseObject({ name: z.string(), command: z.string(), required: z.array(required) });
  const outputSchema = z.object({ commit: z.string(), environments: z.array(environment), notes: z.array(z.string()) });
  server.registerTool('plan', { description, inputSchema, outputSchema, annotations }, (args, { mcpReq }) =>
    session.answer(async () => {
      const plan = await session.engine.plan(await session.request(args), mcpReq.signal);
      const { commit, environments, notes } = plan;
      const next =
        'Next: record each environment with the command `ptg run`, then call `verify` with the evidence files.';
      return { text: `${planText(plan)}\n${next}`, data: { commit, environments, notes } };
    }),
  );
}

function addVerify(server: McpServer, session: McpSession): void {
  const description = 'Checks recorded evidence against a test contract, for the last commit.';
  const evidence = pathsArgument.default([]).describe('The files that `ptg run` wrote, as paths or globs.');
  const inputSchema = z.strictObject({ contract: contractArgument, evidence, base: baseArgument });
  const steps = {
    open: 'Make the required tests pass, commit, record the evidence again, and call `verify`.',
    settled: 'The contract is met.',
  };
  server.registerTool(
    'verify',
    { description, inputSchema, outputSchema: findingsOutput, annotations },
    (args, { mcpReq }) =>
      session.answer(async () =>
        findingsAnswer((await session.engine.verify(await session.request(args), mcpReq.signal)).report, steps),
      ),
  );
}
