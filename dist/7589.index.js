export const id = 7589;
export const ids = [7589];
export const modules = {

/***/ 47589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/report/failure.js
var failure = __webpack_require__(21508);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/output.js
var output = __webpack_require__(93594);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/terminal.js
var shared_terminal = __webpack_require__(72259);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/interrupt.js
var interrupt = __webpack_require__(23412);
;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/options.js

function collect(value, earlier = []) {
    return [...earlier, value];
}
function formatOption(formats) {
    return new esm/* Option */.c$('--format <format>', 'what to print').choices(formats).default(formats[0]);
}
function addRevisionOptions(command) {
    return command
        .option('--base <ref>', "what the change is merged into (default: the remote's default branch, main or master)")
        .option('--head <ref>', 'the change; it need not be checked out (default: HEAD)');
}
function addWorkingTreeOption(command) {
    return command.option('--working-tree', 'include uncommitted and untracked work');
}
function addConfigOptions(command) {
    return command
        .option('--config <file>', 'the configuration (default: .pr-test-guard.yml, .yaml, .json or .toml)')
        .option('--no-config', 'use the built-in defaults')
        .option('--config-from <side>', 'head or base: whose configuration judges the change (default: head)')
        .option('--fail-on <rules>', 'rules whose findings are errors, separated by commas, or all', collect)
        .option('--min-confidence <grade>', 'proven, likely or possible: a finding below it is never an error');
}
function addEvidenceOptions(command) {
    return command
        .option('--coverage <paths...>', 'coverage reports, as paths or globs', collect)
        .option('--coverage-contexts <paths...>', 'coverage reports with a context for each test', collect)
        .option('--test-results <paths...>', 'JUnit XML reports', collect);
}
function addContractOptions(command) {
    return command
        .option('--contract <file>', 'the test contract to verify')
        .option('--evidence <paths...>', 'evidence files that `run` wrote', collect);
}
function addDeepOptions(command) {
    return command
        .option('--deep', 'run the tests against altered copies of the change')
        .option('--test-command <command>', 'the shell command that runs the tests')
        .option('--max-probes <count>', 'probes in each family (default: up to 200, within a time budget)')
        .option('--jobs <count>', 'probes that run side by side (default: 1)')
        .option('--time-budget <seconds>', 'stop probing after this time')
        .option('--shard <i/n>', 'run one share of the probes; `merge` joins the reports');
}
function addAssistOptions(command, jobs) {
    return command
        .option('--assist <jobs>', `send the change to a model, for ${jobs}`, collect)
        .option('--model <name>', 'openai/NAME or anthropic/NAME; the key is in OPENAI_API_KEY or ANTHROPIC_API_KEY')
        .option('--model-url <url>', "the address of a compatible server (default: the provider's own)")
        .option('--model-prices <in/out>', 'the prices of a million tokens sent and received, such as 3/15')
        .option('--assist-max-tokens <count>', 'the most tokens for this run (default: 200000)')
        .option('--assist-max-cost <amount>', 'the most that this run may cost')
        .option('--assist-daily-tokens <count>', 'the most tokens for a day')
        .option('--assist-daily-cost <amount>', 'the most that a day may cost')
        .option('--assist-ledger <file>', "the file that counts a day's spending")
        .option('--assist-repositories <names>', 'those that may be sent, as owner/name or owner/*', collect);
}
function addOutputOptions(command) {
    return command
        .addOption(formatOption(['text', 'json', 'github', 'markdown', 'sarif', 'agent']))
        .option('--verbose', 'in text, also print the tables and all the evidence')
        .option('--json-output <file>', 'also write the JSON report there')
        .option('--sarif-output <file>', 'also write the SARIF report there');
}
function addCheckOptions(command) {
    addWorkingTreeOption(addRevisionOptions(command.optionsGroup('The change:')));
    command.addOption(new esm/* Option */.c$('--staged', 'include the staged work, as the next commit will').conflicts(['workingTree', 'deep']));
    addOutputOptions(command.optionsGroup('Output:'));
    addConfigOptions(command.optionsGroup('Policy:'));
    addContractOptions(addEvidenceOptions(command.optionsGroup('Evidence:')));
    addDeepOptions(command.optionsGroup('Deep mode:'));
    return addAssistOptions(command.optionsGroup('The optional model:'), 'any of claims, review, triage and tests');
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/affected.js


function register(program, cli) {
    const command = program.command('affected').description('list the tests that the change can reach, or run them');
    addWorkingTreeOption(addRevisionOptions(command))
        .addOption(formatOption(['text', 'json']))
        .option('--config <file>', 'the configuration, for its test paths and mappings')
        .option('--no-config', 'use the built-in defaults')
        .option('--run', 'run those tests in a scratch tree, and exit with their status')
        .option('--test-command <command>', 'the shell command that runs all the tests');
    addAssistOptions(command.optionsGroup('The optional model:'), 'triage of the tests that fail').action(async (flags) => {
        const [{ affectedHeadline, affectedLines, affectedSections, commandToRun }, { prepare }, { inertJson }] = await Promise.all([
            __webpack_require__.e(/* import() */ 9975).then(__webpack_require__.bind(__webpack_require__, 59975)),
            Promise.all(/* import() */[__webpack_require__.e(1683), __webpack_require__.e(667)]).then(__webpack_require__.bind(__webpack_require__, 30667)),
            Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 16999)),
        ]);
        const testCommand = commandToRun(flags.run ?? false, flags.testCommand, '--', cli.env);
        const { engine, request } = prepare(flags, cli);
        const onList = (list) => {
            const text = [affectedHeadline(list), ...affectedLines(list).map((line) => `  ${line}`), ''].join('\n');
            if (flags.format === 'text')
                cli.stdout.write(text);
            else if (!request.options.assist)
                cli.stdout.write(inertJson(list));
        };
        const { list, exitStatus } = await (0,interrupt/* withInterrupts */.$)(cli, testCommand !== null, (signal) => engine.affected({ ...request, testCommand, onList }, signal));
        if (list.assist) {
            const { sectionsAsText } = await Promise.all(/* import() */[__webpack_require__.e(3948), __webpack_require__.e(7677)]).then(__webpack_require__.bind(__webpack_require__, 84628));
            cli.stdout.write(flags.format === 'json' ? inertJson(list) : sectionsAsText(affectedSections(list)));
        }
        cli.exitStatus = exitStatus;
    });
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/check.js


function check_register(program, cli) {
    const command = addCheckOptions(program.command('check').description('analyse base...head and report what looks tested and is not'));
    command.action(async (flags) => {
        const [{ emitReport }, { prepare }, { notingUncommittedWork }] = await Promise.all([
            __webpack_require__.e(/* import() */ 9861).then(__webpack_require__.bind(__webpack_require__, 89861)),
            Promise.all(/* import() */[__webpack_require__.e(1683), __webpack_require__.e(667)]).then(__webpack_require__.bind(__webpack_require__, 30667)),
            __webpack_require__.e(/* import() */ 9348).then(__webpack_require__.bind(__webpack_require__, 19348)),
        ]);
        await emitReport(cli, flags, async () => {
            const { engine, request } = prepare(flags, cli);
            const { report, comparison } = await (0,interrupt/* withInterrupts */.$)(cli, Boolean(flags.deep), (signal) => engine.check(request, signal));
            return { report: notingUncommittedWork(report, comparison), comparison };
        });
    });
}

// EXTERNAL MODULE: ./.build/tsc/report/escape.js
var report_escape = __webpack_require__(16999);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/listings.js
var listings = __webpack_require__(82958);
;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/doctor.js



function doctor_register(program, cli) {
    program
        .command('doctor')
        .description('say what is set up and what would add evidence')
        .option('--base <ref>', 'what changes are merged into (default: as for check)')
        .option('--config <file>', 'the configuration (default: as for check)')
        .option('--coverage <path>', 'coverage reports to try (default: those under the usual names)', collect)
        .option('--test-results <path>', 'JUnit XML reports to try (default: those under the usual names)', collect)
        .addOption(formatOption(['text', 'json']))
        .action(async (flags) => {
        const { engine, request } = (await Promise.all(/* import() */[__webpack_require__.e(1683), __webpack_require__.e(667)]).then(__webpack_require__.bind(__webpack_require__, 30667))).prepare(flags, cli);
        const diagnosis = await engine.doctor(request);
        cli.stdout.write(flags.format === 'json' ? (0,report_escape.inertJson)(diagnosis) : (0,report_escape.inertText)((0,listings/* diagnosisText */.f)(diagnosis)));
    });
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/explain.js
function explain_register(program, cli) {
    program
        .command('explain')
        .description('say what a rule flags, why, and when it stays quiet')
        .argument('<rule>', 'its id or its name, such as PTG004 or test-weakened')
        .action(async (name) => {
        const [{ requireRule }, { ruleText }, { RULES }] = await Promise.all([
            Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 91629)),
            __webpack_require__.e(/* import() */ 1635).then(__webpack_require__.bind(__webpack_require__, 81635)),
            Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 16186)),
        ]);
        const { id } = requireRule(name, 'explain');
        for (const rule of RULES)
            if (rule.id === id)
                cli.stdout.write(ruleText(rule));
    });
}

// EXTERNAL MODULE: ./.build/tsc/frontends/hooks/clients.js
var clients = __webpack_require__(78374);
;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/hook.js



function hook_register(program, cli) {
    const stop = program
        .command('hook')
        .description("hooks for coding agents; they read the client's JSON and always exit with 0")
        .command('stop')
        .description('check the working tree, and send the agent back with the likely and proven findings')
        .addOption(new esm/* Option */.c$('--client <name>', 'the coding agent').choices(clients/* CLIENT_NAMES */.b).makeOptionMandatory());
    addCheckOptions(stop).action(async (flags) => (await Promise.all(/* import() */[__webpack_require__.e(1683), __webpack_require__.e(8136)]).then(__webpack_require__.bind(__webpack_require__, 68136))).runStopHook(flags, cli));
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/init.js


function init_register(program, cli) {
    program
        .command('init')
        .description("print the workflow for this repository, and a coding agent's settings")
        .addOption(new esm/* Option */.c$('--agent <client...>', 'also set up the server and the stop hook').choices(clients/* CLIENT_NAMES */.b))
        .option('--test-command <command>', 'the command with which the server may run the tests')
        .option('--write', 'merge it all into the files, and keep what they hold')
        .action(async (flags) => (await Promise.all(/* import() */[__webpack_require__.e(1683), __webpack_require__.e(7395)]).then(__webpack_require__.bind(__webpack_require__, 27395))).runInit(flags, cli));
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/mcp.js
function mcp_register(program, cli) {
    program
        .command('mcp')
        .description('serve the checks to a coding agent, over MCP on standard input and output')
        .option('--test-command <command>', 'the shell command that runs the tests; it adds the tool `prove`')
        .action(async (flags) => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3382), __webpack_require__.e(8343), __webpack_require__.e(2648), __webpack_require__.e(1403), __webpack_require__.e(1683), __webpack_require__.e(9827)]).then(__webpack_require__.bind(__webpack_require__, 69827))).serve(flags, cli));
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/merge.js

function merge_register(program, cli) {
    const command = program
        .command('merge')
        .description('join the JSON reports of shards into the report of one run')
        .argument('<report...>', 'the report of every shard, as paths or globs');
    addOutputOptions(command).action(async (patterns, flags) => {
        const [{ emitReport }, { mergeReports }] = await Promise.all([
            __webpack_require__.e(/* import() */ 9861).then(__webpack_require__.bind(__webpack_require__, 89861)),
            Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3382), __webpack_require__.e(8343), __webpack_require__.e(6735), __webpack_require__.e(4922)]).then(__webpack_require__.bind(__webpack_require__, 86735)),
        ]);
        await emitReport(cli, flags, async () => ({ report: mergeReports(patterns, cli.cwd) }));
    });
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/plan.js



function plan_register(program, cli) {
    const command = program.command('plan').description('print the tests that a contract requires of this commit');
    addRevisionOptions(command.requiredOption('--contract <file>', 'the test contract'))
        .addOption(formatOption(['text', 'json']))
        .action(async (flags) => {
        const { engine, request } = (await Promise.all(/* import() */[__webpack_require__.e(1683), __webpack_require__.e(667)]).then(__webpack_require__.bind(__webpack_require__, 30667))).prepare(flags, cli);
        const frozen = await engine.plan(request);
        cli.stdout.write(flags.format === 'json' ? (0,report_escape.inertJson)(frozen) : (0,report_escape.inertText)((0,listings/* planText */.P)(frozen)));
    });
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/replay.js

function replay_register(program, cli) {
    program
        .command('replay')
        .description('run the static rules over past commits and total the findings')
        .argument('<range>', 'first-parent commits, such as v1.0..main; a branch alone means its latest')
        .option('--max-commits <count>', 'replay no more than this many, newest first', '200')
        .addOption(formatOption(['text', 'json']))
        .option('--json-output <file>', 'also write the JSON there')
        .option('--config <file>', 'the configuration (default: the one on disk)')
        .option('--no-config', 'use the built-in defaults')
        .option('--verdicts <file>', 'verdicts on the findings, for precision by rule; may be repeated', collect)
        .option('--draft-verdicts <file>', 'write a file of verdicts to fill in, keeping those that it has')
        .action(async (range, flags) => {
        const { runReplay } = await Promise.all(/* import() */[__webpack_require__.e(1683), __webpack_require__.e(3948), __webpack_require__.e(1034)]).then(__webpack_require__.bind(__webpack_require__, 1034));
        cli.stdout.write(await runReplay(range, flags, cli));
    });
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/rules.js

function rules_register(program, cli) {
    program
        .command('rules')
        .description('list the rules')
        .addOption(formatOption(['text', 'json', 'markdown']))
        .action(async (flags) => {
        const { renderRules } = await __webpack_require__.e(/* import() */ 7443).then(__webpack_require__.bind(__webpack_require__, 17443));
        cli.stdout.write(renderRules(flags.format));
    });
}

// EXTERNAL MODULE: ./.build/tsc/execution/process/privileged.js
var privileged = __webpack_require__(16511);
// EXTERNAL MODULE: ./.build/tsc/frontends/shared/values.js
var values = __webpack_require__(58333);
;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/run.js





function run_register(program, cli) {
    const command = program
        .command('run')
        .description("run one of a contract's environments and record the evidence")
        .requiredOption('--contract <file>', 'the test contract')
        .requiredOption('--environment <name>', 'the environment whose command is run')
        .requiredOption('--evidence-output <file>', 'where to write the evidence')
        .option('--time-budget <seconds>', "end the command after this time (default: the environment's timeout, or 3600)");
    addRevisionOptions(command).action(async (flags) => {
        (0,privileged/* refuseExecutionIfPrivileged */.$)('`run`', cli.env);
        const { engine, request } = (await Promise.all(/* import() */[__webpack_require__.e(1683), __webpack_require__.e(667)]).then(__webpack_require__.bind(__webpack_require__, 30667))).prepare(flags, cli);
        const run = {
            ...request,
            environment: flags.environment,
            output: flags.evidenceOutput,
            timeoutSeconds: flags.timeBudget === undefined ? undefined : (0,values/* seconds */.YA)('--time-budget', flags.timeBudget),
        };
        const { exitStatus, summary } = await (0,interrupt/* withInterrupts */.$)(cli, true, (signal) => engine.run(run, signal));
        cli.stdout.write((0,report_escape.inertText)(`${summary.join('\n')}\n`));
        cli.exitStatus = exitStatus;
    });
}

// EXTERNAL MODULE: ./.build/tsc/model/host.js
var host = __webpack_require__(71887);
;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/validate-config.js


function validate_config_register(program, cli) {
    program
        .command('validate-config')
        .description('check the configuration, and print it with every default filled in')
        .option('--config <file>', 'the file (default: .pr-test-guard.yml, .yaml, .json or .toml)')
        .option('--no-config', 'print the built-in defaults')
        .addOption(formatOption(['text', 'json']))
        .action(async (flags) => {
        const [{ tryGit }, { configOnDisk }, { renderConfig }] = await Promise.all([
            __webpack_require__.e(/* import() */ 2837).then(__webpack_require__.bind(__webpack_require__, 42837)),
            __webpack_require__.e(/* import() */ 5981).then(__webpack_require__.bind(__webpack_require__, 85981)),
            Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(1468)]).then(__webpack_require__.bind(__webpack_require__, 71468)),
        ]);
        const { cwd, env } = cli;
        const root = tryGit({ root: cwd, host: (0,host/* newHost */.n)(env) }, ['rev-parse', '--show-toplevel'])
            .stdout.toString()
            .replace(/\n$/, '') || cwd;
        const { config, source } = await configOnDisk(root, { cwd, config: flags.config ?? null });
        cli.stdout.write(renderConfig(config, source, flags.format));
    });
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/commands/verify.js

function verify_register(program, cli) {
    const command = program.command('verify').description('check recorded evidence against a test contract');
    addOutputOptions(addRevisionOptions(addContractOptions(command))).action(async (flags) => {
        const [{ emitReport }, { prepare }] = await Promise.all([__webpack_require__.e(/* import() */ 9861).then(__webpack_require__.bind(__webpack_require__, 89861)), Promise.all(/* import() */[__webpack_require__.e(1683), __webpack_require__.e(667)]).then(__webpack_require__.bind(__webpack_require__, 30667))]);
        await emitReport(cli, flags, async () => {
            const { engine, request } = prepare(flags, cli);
            return engine.verify(request);
        });
    });
}

;// CONCATENATED MODULE: ./.build/tsc/frontends/cli/index.js



















const COMMANDS = [
    check_register,
    validate_config_register,
    rules_register,
    explain_register,
    register,
    merge_register,
    plan_register,
    run_register,
    verify_register,
    doctor_register,
    replay_register,
    init_register,
    mcp_register,
    hook_register,
];
async function runCli(args, terminal) {
    const cli = Object.assign(terminal, { exitStatus: 0 });
    const program = new esm/* Command */.uB(report/* TOOL */.js.name)
        .description('Tells a reviewer when a pull request looks tested and is not.')
        .version(report/* TOOL */.js.version)
        .showHelpAfterError('Add --help to see the commands and their options.')
        .configureOutput({ writeOut: (text) => terminal.stdout.write(text), writeErr: (0,shared_terminal/* logTo */.kX)(terminal) })
        .exitOverride();
    for (const register of COMMANDS)
        register(program, cli);
    try {
        await program.parseAsync(args, { from: 'user' });
        return cli.exitStatus;
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            (0,output/* logFailure */.H1)((0,failure/* failureReport */.L)(error), terminal);
        else if (error.exitCode === 0)
            return 0;
        return args[0] === 'hook' ? 0 : output/* EXIT_STATUS */.uc['operational-error'];
    }
}


/***/ }),

/***/ 78374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ CLIENT_NAMES),
/* harmony export */   r: () => (/* binding */ CLIENTS)
/* harmony export */ });
const CLIENT_NAMES = ['claude', 'codex', 'copilot', 'gemini', 'cursor'];
const TIMEOUT_SECONDS = 60;
const nested = (timeout) => (command) => ({ hooks: [{ type: 'command', command, timeout }] });
const block = (reason) => ({ decision: 'block', reason });
const CLIENTS = {
    claude: {
        server: { file: '.mcp.json' },
        hook: { file: '.claude/settings.json', event: 'Stop', entry: nested(TIMEOUT_SECONDS) },
        sendBack: block,
    },
    codex: {
        server: { file: '.codex/config.toml' },
        hook: { file: '.codex/hooks.json', event: 'Stop', entry: nested(TIMEOUT_SECONDS) },
        sendBack: block,
    },
    copilot: {
        server: { file: '.github/mcp.json', fields: { type: 'stdio', tools: ['*'] } },
        hook: {
            file: '.github/hooks/ptg.json',
            event: 'agentStop',
            isVersioned: true,
            entry: (command) => ({ type: 'command', bash: command, powershell: command, timeoutSec: TIMEOUT_SECONDS }),
        },
        sendBack: (reason, { hook_event_name: name }) => ({
            ...block(reason),
            ...(name === 'Stop' && { hookSpecificOutput: { hookEventName: name, ...block(reason) } }),
        }),
    },
    gemini: {
        server: { file: '.gemini/settings.json' },
        hook: { file: '.gemini/settings.json', event: 'AfterAgent', entry: nested(TIMEOUT_SECONDS * 1000) },
        sendBack: (reason) => ({ decision: 'deny', reason }),
    },
    cursor: {
        server: { file: '.cursor/mcp.json' },
        hook: { file: '.cursor/hooks.json', event: 'stop', isVersioned: true, entry: (command) => ({ command }) },
        sendBack: (reason) => ({ followup_message: reason }),
    },
};


/***/ }),

/***/ 23412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ withInterrupts)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];
async function withInterrupts({ signals }, executes, work) {
    const controller = new AbortController();
    const interrupt = (name) => controller.abort(new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The run was interrupted by ${name}.`, 'Start it again to get a result.'));
    for (const name of executes ? SIGNALS : [])
        signals.on(name, interrupt);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const name of SIGNALS)
            signals.off(name, interrupt);
    }
}


/***/ }),

/***/ 82958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ planText),
/* harmony export */   f: () => (/* binding */ diagnosisText)
/* harmony export */ });
function diagnosisText({ observations, workflow }) {
    const lines = observations.map(({ state, area, text }) => `${state.padEnd(9)}${area.padEnd(15)}${text.replace(/\n\s*/g, ' ')}`);
    return `${lines.join('\n')}\n\nA workflow for .github/workflows/test-guard.yml:\n\n${workflow}`;
}
function planText({ contract, commit, digest, environments, notes }) {
    const blocks = environments.map(({ name, command, required }) => {
        const lines = required.flatMap(({ requirement, pattern, tests }) => (tests.length > 0 ? tests : [`${pattern}  (to be found in the results)`]).map((test) => `  ${requirement}  ${test}`));
        return [`${name}: ${command}`, ...(lines.length > 0 ? new Set(lines) : ['  nothing is required'])].join('\n');
    });
    return `${[`Plan for ${contract} at ${commit}\nDigest ${digest}`, ...blocks, ...notes].join('\n\n')}\n`;
}


/***/ })

};
