export const id = 6597;
export const ids = [6597];
export const modules = {

/***/ 66597:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./.build/tsc/frontend/output.js
var output = __webpack_require__(55815);
// EXTERNAL MODULE: ./.build/tsc/model/report.js
var report = __webpack_require__(10627);
// EXTERNAL MODULE: ./.build/tsc/report/failure.js
var failure = __webpack_require__(21508);
;// CONCATENATED MODULE: ./.build/tsc/cli/options.js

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
        .option('--fail-on <rules>', 'rules whose findings are errors, separated by commas', collect);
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
        .option('--max-probes <count>', 'probes in each family (default: 3)')
        .option('--jobs <count>', 'probes that run side by side (default: 1)')
        .option('--time-budget <seconds>', 'stop probing after this time')
        .option('--shard <i/n>', 'run one share of the probes; `merge` joins the reports');
}
function addOutputOptions(command) {
    return command
        .addOption(formatOption(['text', 'json', 'github', 'markdown', 'sarif']))
        .option('--json-output <file>', 'also write the JSON report there')
        .option('--sarif-output <file>', 'also write the SARIF report there');
}

;// CONCATENATED MODULE: ./.build/tsc/cli/commands/affected.js

function register(program) {
    const command = program.command('affected').description('list the tests that the change can reach, or run them');
    addWorkingTreeOption(addRevisionOptions(command))
        .addOption(formatOption(['text', 'json']))
        .option('--config <file>', 'the configuration, for its test paths and mappings')
        .option('--no-config', 'use the built-in defaults')
        .option('--run', 'run those tests in a scratch tree, and exit with their status')
        .option('--test-command <command>', 'the shell command that runs all the tests')
        .action(async (flags) => {
        const [{ affectedHeadline, affectedLines, commandToRun }, { prepare }, { findAffected }, { inertJson }] = await Promise.all([
            __webpack_require__.e(/* import() */ 5854).then(__webpack_require__.bind(__webpack_require__, 95854)),
            Promise.all(/* import() */[__webpack_require__.e(3209), __webpack_require__.e(7597)]).then(__webpack_require__.bind(__webpack_require__, 67597)),
            Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(100), __webpack_require__.e(5386), __webpack_require__.e(8386), __webpack_require__.e(7770), __webpack_require__.e(474), __webpack_require__.e(736)]).then(__webpack_require__.bind(__webpack_require__, 63140)),
            Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 16999)),
        ]);
        const testCommand = commandToRun(flags.run ?? false, flags.testCommand, '--');
        const { comparison, options } = prepare(flags);
        const { list, run } = await findAffected(comparison, options);
        const text = [affectedHeadline(list), ...affectedLines(list).map((line) => `  ${line}`), ''].join('\n');
        process.stdout.write(flags.format === 'json' ? inertJson(list) : text);
        if (testCommand !== null)
            process.exitCode = await run(testCommand);
    });
}

;// CONCATENATED MODULE: ./.build/tsc/cli/commands/check.js

function check_register(program) {
    const command = program.command('check').description('analyse base...head and report what looks tested and is not');
    addWorkingTreeOption(addRevisionOptions(command.optionsGroup('The change:')));
    addOutputOptions(command.optionsGroup('Output:'));
    addConfigOptions(command.optionsGroup('Policy:'));
    addContractOptions(addEvidenceOptions(command.optionsGroup('Evidence:')));
    addDeepOptions(command.optionsGroup('Deep mode:'));
    command.action(async (flags) => {
        const [{ emitReport }, { prepare }, { check }] = await Promise.all([
            __webpack_require__.e(/* import() */ 2099).then(__webpack_require__.bind(__webpack_require__, 62099)),
            Promise.all(/* import() */[__webpack_require__.e(3209), __webpack_require__.e(7597)]).then(__webpack_require__.bind(__webpack_require__, 67597)),
            Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(5386), __webpack_require__.e(8386), __webpack_require__.e(7770), __webpack_require__.e(3895)]).then(__webpack_require__.bind(__webpack_require__, 33895)),
        ]);
        await emitReport(flags, async () => {
            const { comparison, options } = prepare(flags);
            return { report: await check(comparison, options), comparison };
        });
    });
}

// EXTERNAL MODULE: ./.build/tsc/report/escape.js
var report_escape = __webpack_require__(16999);
;// CONCATENATED MODULE: ./.build/tsc/cli/commands/doctor.js


function doctor_register(program) {
    program
        .command('doctor')
        .description('say what is set up and what would add evidence')
        .option('--base <ref>', 'what changes are merged into (default: as for check)')
        .option('--config <file>', 'the configuration (default: as for check)')
        .option('--coverage <path>', 'coverage reports to try (default: those under the usual names)', collect)
        .option('--test-results <path>', 'JUnit XML reports to try (default: those under the usual names)', collect)
        .addOption(formatOption(['text', 'json']))
        .action(async (flags) => {
        const [{ optionsFrom }, { diagnose }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(3209), __webpack_require__.e(7597)]).then(__webpack_require__.bind(__webpack_require__, 67597)),
            Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(3382), __webpack_require__.e(100), __webpack_require__.e(3292), __webpack_require__.e(1600), __webpack_require__.e(8815), __webpack_require__.e(8386), __webpack_require__.e(8196), __webpack_require__.e(3209), __webpack_require__.e(1857), __webpack_require__.e(8503)]).then(__webpack_require__.bind(__webpack_require__, 8503)),
        ]);
        const diagnosis = await diagnose(optionsFrom(flags), flags.base);
        process.stdout.write(flags.format === 'json' ? (0,report_escape.inertJson)(diagnosis) : (0,report_escape.inertText)(diagnosisText(diagnosis)));
    });
}
function diagnosisText({ observations, workflow }) {
    const lines = observations.map(({ state, area, text }) => `${state.padEnd(9)}${area.padEnd(15)}${text.replace(/\n\s*/g, ' ')}`);
    return `${lines.join('\n')}\n\nA workflow for .github/workflows/test-guard.yml; adapt its install steps:\n\n${workflow}`;
}

;// CONCATENATED MODULE: ./.build/tsc/cli/commands/explain.js
function explain_register(program) {
    program
        .command('explain')
        .description('say what a rule flags, why, and when it stays quiet')
        .argument('<rule>', 'its id or its name, such as PTG004 or test-weakened')
        .action(async (name) => {
        const [{ requireRule }, { ruleText }] = await Promise.all([
            __webpack_require__.e(/* import() */ 1629).then(__webpack_require__.bind(__webpack_require__, 91629)),
            __webpack_require__.e(/* import() */ 1635).then(__webpack_require__.bind(__webpack_require__, 81635)),
        ]);
        process.stdout.write(ruleText(requireRule(name, 'explain')));
    });
}

;// CONCATENATED MODULE: ./.build/tsc/cli/commands/merge.js

function merge_register(program) {
    const command = program
        .command('merge')
        .description('join the JSON reports of shards into the report of one run')
        .argument('<report...>', 'the report of every shard, as paths or globs');
    addOutputOptions(command).action(async (patterns, flags) => {
        const [{ emitReport }, { mergeReports }] = await Promise.all([
            __webpack_require__.e(/* import() */ 2099).then(__webpack_require__.bind(__webpack_require__, 62099)),
            Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(9691), __webpack_require__.e(5427)]).then(__webpack_require__.bind(__webpack_require__, 15427)),
        ]);
        await emitReport(flags, async () => ({ report: mergeReports(patterns, process.cwd()) }));
    });
}

;// CONCATENATED MODULE: ./.build/tsc/cli/commands/plan.js


function plan_register(program) {
    const command = program.command('plan').description('print the tests that a contract requires of this commit');
    addRevisionOptions(command.requiredOption('--contract <file>', 'the test contract'))
        .addOption(formatOption(['text', 'json']))
        .action(async (flags) => {
        const [{ prepare }, { plan }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(3209), __webpack_require__.e(7597)]).then(__webpack_require__.bind(__webpack_require__, 67597)), Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(3382), __webpack_require__.e(100), __webpack_require__.e(9691), __webpack_require__.e(3292), __webpack_require__.e(5386), __webpack_require__.e(1600), __webpack_require__.e(8386), __webpack_require__.e(7770), __webpack_require__.e(8196), __webpack_require__.e(8380), __webpack_require__.e(746), __webpack_require__.e(2837)]).then(__webpack_require__.bind(__webpack_require__, 50746))]);
        const { comparison, options } = prepare(flags);
        const frozen = await plan(comparison, options);
        process.stdout.write(flags.format === 'json' ? (0,report_escape.inertJson)(frozen) : (0,report_escape.inertText)(planText(frozen)));
    });
}
function planText({ contract, commit, digest, environments, notes }) {
    const blocks = environments.map(({ name, command, required }) => {
        const lines = required.flatMap(({ requirement, pattern, tests }) => (tests.length > 0 ? tests : [`${pattern}  (to be found in the results)`]).map((test) => `  ${requirement}  ${test}`));
        return [`${name}: ${command}`, ...(lines.length > 0 ? new Set(lines) : ['  nothing is required'])].join('\n');
    });
    return `${[`Plan for ${contract} at ${commit}\nDigest ${digest}`, ...blocks, ...notes].join('\n\n')}\n`;
}

;// CONCATENATED MODULE: ./.build/tsc/cli/commands/replay.js

function replay_register(program) {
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
        const [{ runReplay }, { wantsColor }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(100), __webpack_require__.e(5386), __webpack_require__.e(8386), __webpack_require__.e(7770), __webpack_require__.e(3209), __webpack_require__.e(92)]).then(__webpack_require__.bind(__webpack_require__, 17711)),
            __webpack_require__.e(/* import() */ 2099).then(__webpack_require__.bind(__webpack_require__, 62099)),
        ]);
        process.stdout.write(await runReplay(range, flags, wantsColor()));
    });
}

;// CONCATENATED MODULE: ./.build/tsc/cli/commands/rules.js

function rules_register(program) {
    program
        .command('rules')
        .description('list the rules')
        .addOption(formatOption(['text', 'json', 'markdown']))
        .action(async (flags) => {
        const { renderRules } = await __webpack_require__.e(/* import() */ 7443).then(__webpack_require__.bind(__webpack_require__, 17443));
        process.stdout.write(renderRules(flags.format));
    });
}

// EXTERNAL MODULE: ./.build/tsc/frontend/settings.js
var settings = __webpack_require__(57971);
// EXTERNAL MODULE: ./.build/tsc/probes/process/privileged.js
var privileged = __webpack_require__(60696);
;// CONCATENATED MODULE: ./.build/tsc/cli/commands/run.js




function run_register(program) {
    const command = program
        .command('run')
        .description("run one of a contract's environments and record the evidence")
        .requiredOption('--contract <file>', 'the test contract')
        .requiredOption('--environment <name>', 'the environment whose command is run')
        .requiredOption('--evidence-output <file>', 'where to write the evidence')
        .option('--time-budget <seconds>', "end the command after this time (default: the environment's timeout, or 3600)");
    addRevisionOptions(command).action(async (flags) => {
        (0,privileged/* refuseExecutionIfPrivileged */.$)('`run`');
        const [{ prepare }, { run }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(3209), __webpack_require__.e(7597)]).then(__webpack_require__.bind(__webpack_require__, 67597)), Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(3382), __webpack_require__.e(100), __webpack_require__.e(9691), __webpack_require__.e(3292), __webpack_require__.e(5386), __webpack_require__.e(1600), __webpack_require__.e(8386), __webpack_require__.e(7770), __webpack_require__.e(8196), __webpack_require__.e(8380), __webpack_require__.e(746), __webpack_require__.e(2837)]).then(__webpack_require__.bind(__webpack_require__, 50746))]);
        const { comparison, options } = prepare(flags);
        const { exitStatus, summary } = await run(comparison, options, {
            environment: flags.environment,
            output: flags.evidenceOutput,
            timeoutSeconds: flags.timeBudget === undefined ? undefined : (0,settings/* seconds */.YA)('--time-budget', flags.timeBudget),
        });
        process.stdout.write((0,report_escape.inertText)(`${summary.join('\n')}\n`));
        process.exitCode = exitStatus;
    });
}

;// CONCATENATED MODULE: ./.build/tsc/cli/commands/validate-config.js

function validate_config_register(program) {
    program
        .command('validate-config')
        .description('check the configuration, and print it with every default filled in')
        .option('--config <file>', 'the file (default: .pr-test-guard.yml, .yaml, .json or .toml)')
        .option('--no-config', 'print the built-in defaults')
        .addOption(formatOption(['text', 'json']))
        .action(async (flags) => {
        const [{ tryGit }, { configOnDisk }, { renderConfig }] = await Promise.all([
            __webpack_require__.e(/* import() */ 5218).then(__webpack_require__.bind(__webpack_require__, 42837)),
            __webpack_require__.e(/* import() */ 5981).then(__webpack_require__.bind(__webpack_require__, 85981)),
            Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(1468)]).then(__webpack_require__.bind(__webpack_require__, 71468)),
        ]);
        const cwd = process.cwd();
        const root = tryGit(cwd, ['rev-parse', '--show-toplevel']).stdout.toString().replace(/\n$/, '') || cwd;
        const { config, source } = await configOnDisk(root, { cwd, config: flags.config ?? null });
        process.stdout.write(renderConfig(config, source, flags.format));
    });
}

;// CONCATENATED MODULE: ./.build/tsc/cli/commands/verify.js

function verify_register(program) {
    const command = program.command('verify').description('check recorded evidence against a test contract');
    addOutputOptions(addRevisionOptions(addContractOptions(command))).action(async (flags) => {
        const [{ emitReport }, { prepare }, { verify }] = await Promise.all([
            __webpack_require__.e(/* import() */ 2099).then(__webpack_require__.bind(__webpack_require__, 62099)),
            Promise.all(/* import() */[__webpack_require__.e(3209), __webpack_require__.e(7597)]).then(__webpack_require__.bind(__webpack_require__, 67597)),
            Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(3382), __webpack_require__.e(100), __webpack_require__.e(9691), __webpack_require__.e(3292), __webpack_require__.e(5386), __webpack_require__.e(1600), __webpack_require__.e(8386), __webpack_require__.e(7770), __webpack_require__.e(8196), __webpack_require__.e(8380), __webpack_require__.e(746), __webpack_require__.e(2837)]).then(__webpack_require__.bind(__webpack_require__, 50746)),
        ]);
        await emitReport(flags, async () => {
            const { comparison, options } = prepare(flags);
            return { report: await verify(comparison, options), comparison };
        });
    });
}

;// CONCATENATED MODULE: ./.build/tsc/cli/index.js















const COMMANDS = [check_register, validate_config_register, rules_register, explain_register, register, merge_register, plan_register, run_register, verify_register, doctor_register, replay_register];
async function runCli(args) {
    const program = new esm/* Command */.uB(report/* TOOL */.js.name)
        .description('Tells a reviewer when a pull request looks tested and is not.')
        .version(report/* TOOL */.js.version)
        .showHelpAfterError('Add --help to see the commands and their options.')
        .configureOutput({ writeErr: output/* log */.Rm })
        .exitOverride();
    for (const register of COMMANDS)
        register(program);
    try {
        await program.parseAsync(args, { from: 'user' });
        return Number(process.exitCode ?? 0);
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            (0,output/* logFailure */.H1)((0,failure/* failureReport */.L)(error));
        else if (error.exitCode === 0)
            return 0;
        return output/* EXIT_STATUS */.uc['operational-error'];
    }
}


/***/ })

};
