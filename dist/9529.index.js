export const id = 9529;
export const ids = [9529];
export const modules = {

/***/ 18988:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ openChannel)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80481);





async function openChannel(folder) {
    const name = `ptg-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`;
    const address = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name);
    if (Buffer.byteLength(address) > 103)
        throw new Error(`The path ${address} is too long for a socket.`);
    const server = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.createServer)();
    server.maxConnections = 1;
    let peer;
    const lines = new Promise((resolve) => {
        server.once('close', () => resolve(null));
        server.once('connection', (socket) => {
            peer = socket;
            const reader = (0,node_readline__WEBPACK_IMPORTED_MODULE_4__.createInterface)({ input: socket });
            reader.on('error', () => reader.close());
            socket.on('error', () => reader.close()).on('close', () => reader.close());
            resolve(reader[Symbol.asyncIterator]());
        });
    });
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(server.listen(address), 'listening');
    return {
        address,
        send: (request) => void lines.then(() => peer?.write(`${JSON.stringify(request)}\n`)),
        async receive() {
            try {
                const line = await (await lines)?.next();
                return line && !line.done ? JSON.parse(line.value) : null;
            }
            catch {
                return null;
            }
        },
        close() {
            peer?.destroy();
            server.close();
        },
    };
}


/***/ }),

/***/ 39529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startPythonWorker: () => (/* binding */ startPythonWorker)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./.build/tsc/runners/steering/channel.js
var steering_channel = __webpack_require__(18988);
;// CONCATENATED MODULE: ./.build/tsc/runners/steering/python-records.js


function linesOf(dir, summary, watched) {
    const targets = (summary?.tests ?? []).map(([path = '', ...titles]) => {
        const file = inTree(dir, path);
        return file === null ? undefined : { file, titles };
    });
    const testsAt = (indexes) => indexes.flatMap((index) => targets[index] ?? []);
    const useOf = (users) => ({
        tests: testsAt(users),
        shared: users.some((index) => !targets[index]),
    });
    const lines = new Map();
    for (const path of watched) {
        const seen = summary?.lines[(0,external_node_path_.join)(dir, path)];
        if (seen)
            lines.set(path, new Map(Object.entries(seen).map(([line, users]) => [Number(line), useOf(users)])));
    }
    return { lines, opaqueTests: testsAt(summary?.opaque ?? []) };
}
function outcomesOf(dir, report) {
    const records = report.split('\n').slice(0, -1);
    return records
        .map((record) => JSON.parse(record))
        .map(({ file, message, ...rest }) => ({
        ...rest,
        file: file ? inTree(dir, file) : null,
        message: (0,external_node_util_.stripVTControlCharacters)(message),
    }));
}
function inTree(dir, file) {
    const path = (0,external_node_path_.relative)(dir, file).split(external_node_path_.sep).join('/');
    return (0,external_node_path_.isAbsolute)(file) && !(0,external_node_path_.isAbsolute)(path) && !path.startsWith('../') ? path : null;
}

;// CONCATENATED MODULE: ./.build/tsc/runners/steering/python-worker.js






const DID_NOT_LOAD = 99;
const EXIT_GRACE_MS = 2000;
const OUTPUT_CHARACTERS = 20_000;
const startPythonWorker = (workbench, edited) => new PythonWorker(workbench, edited);
class PythonWorker {
    workbench;
    edited;
    process;
    releaseFiles;
    loadedTests = new Set();
    files;
    constructor(workbench, edited) {
        this.workbench = workbench;
        this.edited = edited;
        const stem = (0,external_node_path_.join)(workbench.folders.temp, `ptg-worker-${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`);
        this.files = {
            settings: `${stem}.settings`,
            report: `${stem}.report`,
            observation: `${stem}.observation`,
            output: `${stem}.output`,
        };
    }
    async observe(watched, targets) {
        await this.dispose();
        const started = performance.now();
        const { channel, ended } = await this.start({ watched, targets: targets ?? null });
        channel?.send({ tests: null });
        const reply = await channel?.receive();
        const result = reply
            ? {
                status: reply.kind === 'ran' ? reply.status : null,
                timedOut: false,
                seconds: (performance.now() - started) / 1000,
                output: (0,external_node_util_.stripVTControlCharacters)(this.read('output').slice(-OUTPUT_CHARACTERS)),
            }
            : await ended;
        return {
            run: { ...result, outcomes: this.outcomes() },
            ...linesOf(this.workbench.folders.dir, this.summary(), watched),
        };
    }
    async run(mutant, tests, conditions) {
        const { timeoutSeconds: seconds, reloading } = conditions;
        if (this.process?.reloading !== reloading)
            await this.dispose();
        const { channel, ended } = this.process ?? (await this.start({ reloading }));
        const edits = new Map(mutant ? [[mutant.path, mutant.content]] : []);
        const reply = await this.workbench.withEdits(edits, async () => {
            (0,external_node_fs_.rmSync)(this.files.report, { force: true });
            const names = tests.map(({ file, titles }) => [this.absolute(file), ...titles]);
            channel?.send({ tests: names, path: mutant ? this.absolute(mutant.path) : undefined, seconds });
            return channel?.receive();
        });
        if (!reply) {
            await ended;
            return { kind: 'fresh', reason: this.summary()?.obstacle ?? 'the runner did not stay for further runs' };
        }
        if (reply.kind !== 'ran')
            return reply;
        if (mutant && reply.status === DID_NOT_LOAD) {
            if (!this.loadedTests.has(tests[0]?.file))
                await this.run(null, tests.slice(0, 1), conditions);
            return this.loadedTests.has(tests[0]?.file) ? { kind: 'unviable' } : { kind: 'fresh', reason: 'no test loads' };
        }
        const outcomes = this.outcomes();
        for (const { file } of outcomes)
            this.loadedTests.add(file);
        const explained = reply.status === 0 || outcomes.some(({ status }) => status === 'failed');
        return explained ? { kind: 'ran', outcomes } : { kind: 'fresh', reason: 'the run failed, but no test did' };
    }
    async dispose() {
        if (!this.process)
            return;
        const { channel, ended, stop } = this.process;
        this.process = undefined;
        this.loadedTests.clear();
        channel?.close();
        const timer = setTimeout(() => stop.abort(), EXIT_GRACE_MS);
        await ended.catch(() => undefined);
        clearTimeout(timer);
        this.releaseFiles?.();
        for (const file of Object.values(this.files))
            (0,external_node_fs_.rmSync)(file, { force: true });
    }
    async start({ watched, targets = null, reloading }) {
        const { settings, report, observation, output } = this.files;
        const channel = await (0,steering_channel/* openChannel */.a)(this.workbench.folders.temp).catch(() => null);
        const paths = new Set(reloading ? [reloading] : [...(watched ?? []), ...this.edited]);
        (0,external_node_fs_.writeFileSync)(settings, JSON.stringify({
            address: channel?.address ?? null,
            watched: [...paths].map((path) => this.absolute(path)),
            observes: watched !== undefined,
            forksBeforeLoading: reloading !== undefined,
            observation,
            output,
        }));
        const stop = new AbortController();
        const ended = this.workbench.run({
            steering: { targets, stopAtFirstFailure: false },
            env: { PTG_WORKER: settings, PTG_REPORT: report },
            signal: stop.signal,
        });
        const close = () => channel?.close();
        ended.then(close, close);
        const started = { channel, ended, stop, reloading };
        this.process = started;
        if (await channel?.receive())
            this.releaseFiles = this.workbench.spareAdded();
        else
            await ended;
        return started;
    }
    outcomes() {
        return outcomesOf(this.workbench.folders.dir, this.read('report'));
    }
    summary() {
        return JSON.parse(this.read('observation') || 'null');
    }
    read(name) {
        return (0,external_node_fs_.existsSync)(this.files[name]) ? (0,external_node_fs_.readFileSync)(this.files[name], 'utf8') : '';
    }
    absolute(path) {
        return (0,external_node_path_.join)(this.workbench.folders.dir, path);
    }
}


/***/ })

};
