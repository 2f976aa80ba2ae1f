export const id = 474;
export const ids = [474];
export const modules = {

/***/ 26591:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {



/* unused reexport */ __webpack_require__(5335);
exports.parse = __webpack_require__(42696);


/***/ }),

/***/ 42696:
/***/ (function(module) {



/**
 * @import {
 * 	ControlOperator,
 * 	Env,
 * 	GlobPattern,
 * 	ParseEntry,
 * } from './parse' */

// '<(' and '>(' are process substitution operators and
// can be parsed the same as control operator
var CONTROL = /** @type {const} */ ('(?:') + /** @type {const} */ ([
	'\\|\\|',
	'\\&(?:\\&|>>?)', // `&&`, `&>`, and `&>>`
	';;\\&?', // `;;` and `;;&`
	'[;|]\\&', // `;&` and `|&`
	'\\<\\(',
	'\\<\\<\\<',
	'\\<\\<-',
	'\\<\\<(?!\\()', // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
	'>>',
	'>[&|(]', // `>&`, `>|`, and `>(`
	'<[&>]', // `<&` and `<>`
	'[&;()|<>]'
]).join(/** @type {const} */ ('|')) + /** @type {const} */ (')');
var controlRE = new RegExp('^' + CONTROL + '$');
var META = /** @type {const} */ ('|&;()<> \\t');
var SINGLE_QUOTE = /** @type {const} */ ('\'([^\']*?)\'');
// bash ANSI-C quoting, `$'...'`: a backslash escapes the next character, including `'`
var ANSI_C_BODY = '(?:\\\\[\\s\\S]|[^\\\\\'])*?';
var ANSI_C_QUOTE = '\\$\'' + ANSI_C_BODY + '\'';
var ansiCAt = new RegExp('\\$\'' + ANSI_C_BODY + '(?:(\')|\\\\?$)', 'g');
var ANSI_C_LETTERS = 'abeEfnrtv';
var ANSI_C_CHARS = '\x07\b\x1B\x1B\f\n\r\t\v';
var hash = /^#$/;

var SQ = /** @type {const} */ ("'");
var DQ = /** @type {const} */ ('"');
var DS = /** @type {const} */ ('$');

var TOKEN = '';
var mult = /** @type {const} */ (0x100000000); // Math.pow(16, 8);
for (var i = 0; i < 4; i++) {
	TOKEN += (mult * Math.random()).toString(16);
}
var startsWithToken = new RegExp('^' + TOKEN);

/**
 * @param {string} s
 * @param {RegExp} r
 */
function matchAll(s, r) {
	var origIndex = r.lastIndex;

	var matches = [];
	var matchObj;

	while ((matchObj = r.exec(s))) {
		matches[matches.length] = matchObj;
		if (r.lastIndex === matchObj.index) {
			r.lastIndex += 1;
		}
	}

	r.lastIndex = origIndex;

	return matches;
}

/**
 * @param {Env} env
 * @param {string} pre
 * @param {string} key
 */
function getVar(env, pre, key) {
	var r = typeof env === 'function' ? env(key) : env[key];
	if (typeof r === 'undefined' && key != '') {
		r = '';
	} else if (typeof r === 'undefined') {
		r = '$';
	}

	if (typeof r === 'object') {
		return pre + TOKEN + JSON.stringify(r) + TOKEN;
	}
	return pre + r;
}

var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;

/**
 * @param {string} m
 * @param {string} escape
 */
function expandAnsiCEscape(m, escape) {
	var kind = escape.charAt(0);
	if (kind === 'c') {
		var ctrl = escape.charAt(1);
		return ctrl === '?' ? '\x7F' : String.fromCharCode(ctrl.charCodeAt(0) & 0x1F);
	}
	if (kind === 'x' || kind === 'u' || kind === 'U') {
		var cp = parseInt(escape.slice(1), 16);
		if (cp > 0x10FFFF) {
			return m;
		}
		return String.fromCharCode.apply(null, cp > 0xFFFF ? [0xD7C0 + (cp >> 10), 0xDC00 + (cp & 0x3FF)] : [cp]);
	}
	if (kind >= '0' && kind <= '7') {
		return String.fromCharCode(parseInt(escape, 8) & 0xFF);
	}
	var letter = ANSI_C_LETTERS.indexOf(escape);
	return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
}

/** @param {string} body */
function expandAnsiC(body) {
	return body.replace(ansiCEscape, expandAnsiCEscape).split('\0')[0]; // like bash, a NUL ends the string
}

/**
 * @param {string} s
 * @param {number} i
 */
function closesAnsiC(s, i) {
	ansiCAt.lastIndex = i;
	return !!(/** @type {RegExpExecArray} */ (ansiCAt.exec(s)))[1];
}

/**
 * @param {string} string
 * @param {Env} [env]
 * @param {{ escape?: string, splitUnquoted?: boolean | string }} [opts]
 * @returns {ParseEntry[]}
 */
function parseInternal(string, env, opts) {
	if (!opts) {
		opts = {};
	}
	var BS = opts.escape || '\\';
	var ifs = opts.splitUnquoted === true ? ' \t\n' : (typeof opts.splitUnquoted === 'string' ? opts.splitUnquoted : '');
	var BAREWORD = '(\\' + BS + '[\'"$\\' + BS + META + ']|\\$\\$|\\$(?!' + ANSI_C_QUOTE.slice(2) + ')|[^\\s\'"$' + META + '])+';
	var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';

	var chunker = new RegExp([
		'(' + CONTROL + ')', // control chars
		'(' + ANSI_C_QUOTE + '|' + BAREWORD + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE + ')+'
	].join('|'), 'g');

	var matches = matchAll(string, chunker);

	if (matches.length === 0) {
		return [];
	}
	if (!env) {
		env = {};
	}

	var commented = false;

	return matches.map(function (match) {
		var s = match[0];
		if (!s || commented) {
			return void undefined;
		}
		if (controlRE.test(s)) {
			return /** @type {ControlOperator} */ ({ op: s });
		}

		// Hand-written scanner/parser for Bash quoting rules:
		//
		// 1. inside single quotes, all characters are printed literally.
		// 2. inside double quotes, all characters are printed literally
		//    except variables prefixed by '$' and backslashes followed by
		//    either a double quote or another backslash.
		// 3. outside of any quotes, backslashes are treated as escape
		//    characters and not printed (unless they are themselves escaped)
		// 4. quote context can switch mid-token if there is no whitespace
		//     between the two quote contexts (e.g. all'one'"token" parses as
		//     "allonetoken")
		/** @type {string | boolean} */
		var quote = false;
		var esc = false;
		var out = '';
		/** @type {string[]} */
		var words = [];
		var sawQuote = false;
		/** @type {number | null} */
		var pendingNw = null;
		var isGlob = false;
		/** @type {number} */
		var i;

		function parseEnvVar() {
			i += 1;
			/** @type {number | RegExpMatchArray | null} */
			var varend;
			/** @type {string} */
			var varname;
			var char = s.charAt(i);

			if (char === '{') {
				i += 1;
				if (s.charAt(i) === '}') {
					throw new Error('Bad substitution: ' + s.slice(i - 2, i + 1));
				}
				// match braces by depth so a nested `${` keeps its inner `}` from ending the outer substitution
				var depth = 1;
				varend = i;
				while (depth > 0 && varend < s.length) {
					if (s.charAt(varend) === '{' && s.charAt(varend - 1) === '$') {
						depth += 1;
					} else if (s.charAt(varend) === '}') {
						depth -= 1;
					}
					varend += 1;
				}
				if (depth !== 0) {
					throw new Error('Bad substitution: ' + s.slice(i));
				}
				varend -= 1;
				varname = s.slice(i, varend);
				i = varend;
			} else if ((/[*@#?$!-]/).test(char)) {
				varname = char;
			} else {
				var slicedFromI = s.slice(i);
				varend = slicedFromI.match(/[^\w\d_]/);
				if (!varend) {
					varname = slicedFromI;
					i = s.length;
				} else {
					varname = slicedFromI.slice(0, varend.index);
					i += /** @type {number} */ (varend.index) - 1;
				}
			}
			return getVar(/** @type {NonNullable<typeof env>} */ (env), '', varname);
		}

		function flushRun() {
			if (pendingNw === null) {
				return;
			}
			if (pendingNw === 0) {
				if (out !== '') {
					words[words.length] = out;
					out = '';
				}
			} else {
				words[words.length] = out;
				out = '';
				for (var fe = 1; fe < pendingNw; fe += 1) {
					words[words.length] = '';
				}
			}
			pendingNw = null;
		}

		for (i = 0; i < s.length; i++) {
			var c = s.charAt(i);
			if (ifs && c !== DS) {
				flushRun();
			}
			isGlob = isGlob || (!quote && (c === '*' || c === '?'));
			if (esc) {
				out += c;
				esc = false;
			} else if (quote) {
				if (c === quote) {
					quote = false;
				} else if (quote == SQ) {
					out += c;
				} else { // Double quote
					if (c === BS) {
						i += 1;
						c = s.charAt(i);
						if (c === DQ || c === BS || c === DS) {
							out += c;
						} else {
							out += BS + c;
						}
					} else if (c === DS) {
						out += parseEnvVar();
					} else {
						out += c;
					}
				}
			} else if (c === DQ || c === SQ) {
				quote = c;
				sawQuote = true;
			} else if (controlRE.test(c)) {
				return /** @type {ControlOperator} */ ({ op: s });
			} else if (hash.test(c)) {
				commented = true;
				var commentObj = { comment: string.slice(match.index + i + 1) };
				if (out.length) {
					return /** @type {const} */ ([out, commentObj]);
				}
				return /** @type {const} */ ([commentObj]);
			} else if (c === BS) {
				esc = true;
			} else if (c === DS && s.charAt(i + 1) === SQ && closesAnsiC(s, i)) {
				flushRun();
				sawQuote = true;
				out += expandAnsiC(s.slice(i + 2, ansiCAt.lastIndex - 1));
				i = ansiCAt.lastIndex - 1;
			} else if (c === DS) {
				var value = parseEnvVar();
				if (!ifs) {
					out += value;
				} else {
					for (var vi = 0; vi < value.length; vi += 1) {
						var vc = value.charAt(vi);
						if (ifs.indexOf(vc) < 0) {
							flushRun();
							out += vc;
						} else if (pendingNw === null) {
							pendingNw = vc === ' ' || vc === '\t' || vc === '\n' ? 0 : 1;
						} else if (vc !== ' ' && vc !== '\t' && vc !== '\n') {
							pendingNw += 1;
						}
					}
				}
			} else {
				out += c;
			}
		}

		if (isGlob) {
			return /** @type {GlobPattern} */ ({ op: 'glob', pattern: out });
		}

		if (ifs) {
			if (pendingNw !== null && pendingNw > 0) {
				words[words.length] = out;
				out = '';
				for (var te = 1; te < pendingNw; te += 1) {
					words[words.length] = '';
				}
			}
			if (out !== '' || (sawQuote && words.length === 0)) {
				words[words.length] = out;
			}
			return words;
		}

		return out;
	}).reduce(function (prev, arg) { // finalize parsed arguments
		if (typeof arg === 'undefined') {
			return prev;
		}
		/** @type {ParseEntry[]} */ ([]).concat(arg).forEach(function (entry) {
			prev[prev.length] = entry;
		});
		return prev;
	}, /** @type {ParseEntry[]} */ ([]));
}

/** @type {typeof import('./parse')} */
module.exports = function parse(s, env, opts) {
	var mapped = parseInternal(s, env, opts);
	if (typeof env !== 'function') {
		return mapped;
	}
	return mapped.reduce(function (acc, s) {
		if (typeof s === 'object') {
			acc[acc.length] = s;
			return acc;
		}
		var xs = s.split(RegExp('(' + TOKEN + '.*?' + TOKEN + ')', 'g'));
		if (xs.length === 1) {
			acc[acc.length] = xs[0];
			return acc;
		}
		xs.filter(Boolean).forEach(function (x) {
			acc[acc.length] = startsWithToken.test(x)
				? JSON.parse(x.split(TOKEN)[1])
				: x;
		});
		return acc;
	}, /** @type {ParseEntry[]} */ ([]));
};


/***/ }),

/***/ 5335:
/***/ (function(module) {



/** @import { ControlOperator } from './parse' */

/** @type {ControlOperator['op'][]} */
var OPS = /** @type {const} */ ([
	'||',
	'&&',
	';;&',
	';;',
	';&',
	'|&',
	'<(',
	'>(',
	'<<<',
	'<<-',
	'<<',
	'>>',
	'>&',
	'>|',
	'&>>',
	'&>',
	'<&',
	'<>',
	'&',
	';',
	'(',
	')',
	'|',
	'<',
	'>'
]);
var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;

/** @type {typeof import('./quote')} */
module.exports = function quote(xs) {
	var sawComment = false;
	return xs.map(function (s) {
		if (sawComment && typeof s === 'string' && LINE_TERMINATORS.test(s)) {
			throw new TypeError('a token after a `comment` must not contain line terminators');
		}
		if (s === '') {
			return /** @type {const} */ ('\'\'');
		}
		if (s && typeof s === 'object') {
			if ('op' in s && s.op === 'glob') {
				if (typeof s.pattern !== 'string') {
					throw new TypeError('glob token requires a string `pattern`');
				}
				if (LINE_TERMINATORS.test(s.pattern)) {
					throw new TypeError('glob `pattern` must not contain line terminators');
				}
				if (s.pattern === '') {
					return /** @type {const} */ ('\'\'');
				}
				return s.pattern.replace(GLOB_SHELL_SPECIAL, '\\$&');
			}
			if ('op' in s && typeof s.op === 'string') {
				if (OPS.indexOf(s.op) < 0) {
					throw new TypeError('invalid `op` value: ' + JSON.stringify(s.op));
				}
				return s.op.replace(/[\s\S]/g, '\\$&');
			}
			if ('comment' in s && typeof s.comment === 'string') {
				if (LINE_TERMINATORS.test(s.comment)) {
					throw new TypeError('`comment` must not contain line terminators');
				}
				sawComment = true;
				return '#' + s.comment;
			}
			throw new TypeError('unrecognized object token shape');
		}
		if ((/'/).test(s) && (/!/).test(s)) {
			return "'" + s.replace(/'/g, "'\"'\"'") + "'";
		}
		if ((/["\s\\]/).test(s) && !(/'/).test(s)) {
			return "'" + s + "'";
		}
		if ((/["'\s]/).test(s)) {
			return '"' + s.replace(/(["\\$`])/g, '\\$1') + '"';
		}
		return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, '$1\\$2');
	}).join(' ');
};


/***/ }),

/***/ 99574:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ withInterrupts)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38354);

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
async function withInterrupts(work) {
    const controller = new AbortController();
    const interrupt = (name) => controller.abort(new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`The run was interrupted by ${name}.`, 'Start it again to get a result.'));
    for (const name of SIGNALS)
        process.on(name, interrupt);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const name of SIGNALS)
            process.off(name, interrupt);
        controller.signal.throwIfAborted();
    }
}


/***/ }),

/***/ 800:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ BoundedOutput),
/* harmony export */   w: () => (/* binding */ lastLines)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

const TAIL_CHARACTERS = 256 * 1024;
const LINE_CHARACTERS = 64 * 1024;
const STREAM_CHARACTERS = 16 * 1024 * 1024;
class BoundedOutput {
    forward;
    tail = '';
    pending = '';
    forwarded = 0;
    constructor(forward) {
        this.forward = forward;
    }
    write(text) {
        this.tail += text;
        if (this.tail.length > 2 * TAIL_CHARACTERS)
            this.tail = this.tail.slice(-TAIL_CHARACTERS);
        if (!this.forward || this.forwarded > STREAM_CHARACTERS)
            return;
        this.pending += text;
        const end = this.pending.length > LINE_CHARACTERS ? this.pending.length : this.pending.lastIndexOf('\n') + 1;
        if (end === 0)
            return;
        this.forward(this.pending.slice(0, end).replace(/\r?\n$/, ''));
        this.pending = this.pending.slice(end);
        this.forwarded += end;
    }
    finish() {
        const tail = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(this.tail.slice(-TAIL_CHARACTERS));
        if (this.forwarded > STREAM_CHARACTERS) {
            this.forward?.(`[The output passed 16 MB and was cut. It ended with:]\n${lastLines(tail, 100)}`);
        }
        else if (this.pending) {
            this.forward?.(this.pending);
        }
        return tail;
    }
}
function lastLines(output, count) {
    const lines = output.trimEnd().split(/\r?\n/).slice(-count);
    return lines.map((line) => line.slice(0, 300)).join('\n');
}


/***/ }),

/***/ 31671:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ runShell)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./.build/tsc/probes/process/environment.js
const WITHHELD = /^(INPUT_.*|ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_.*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST|TOKEN))$/i;
function cleanEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));
}

// EXTERNAL MODULE: ./.build/tsc/probes/process/output.js
var process_output = __webpack_require__(800);
// EXTERNAL MODULE: ./.build/tsc/probes/process/privileged.js
var privileged = __webpack_require__(60696);
;// CONCATENATED MODULE: ./.build/tsc/probes/process/shell.js






const GRACE_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const WATCHED = '{ trap "" TERM; read _ <&3; kill -KILL 0; } >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&- 2>&1';
async function runShell(command, options) {
    (0,privileged/* refuseExecutionIfPrivileged */.$)('A test command');
    options.signal?.throwIfAborted();
    const started = performance.now();
    const child = start(command, options.cwd, cleanEnvironment(options.env ?? process.env));
    const output = new process_output/* BoundedOutput */.l(options.onOutput);
    const streams = [child.stdout, child.stderr].filter((stream) => stream !== null);
    for (const stream of streams)
        stream.setEncoding('utf8').on('data', (text) => output.write(text));
    const closed = new Promise((resolve) => child.on('close', resolve));
    const timers = [];
    const stop = () => {
        signalGroup(child, 'SIGTERM');
        timers.push(setTimeout(() => signalGroup(child, 'SIGKILL'), GRACE_MS));
    };
    let timedOut = false;
    const expire = () => {
        timedOut = true;
        stop();
    };
    const limit = (options.timeoutSeconds ?? Infinity) * 1000;
    if (limit <= LONGEST_TIMER_MS)
        timers.push(setTimeout(expire, limit));
    options.signal?.addEventListener('abort', stop);
    try {
        const [code, signal] = (await (0,external_node_events_.once)(child, 'exit'));
        const result = {
            status: signal === null ? code : 128 + external_node_os_.constants.signals[signal],
            timedOut,
            seconds: (performance.now() - started) / 1000,
        };
        signalGroup(child, 'SIGKILL');
        timers.push(setTimeout(() => child.stdio.map((stream) => stream?.destroy()), GRACE_MS));
        await closed;
        options.signal?.throwIfAborted();
        return { ...result, output: output.finish() };
    }
    finally {
        for (const timer of timers)
            clearTimeout(timer);
        options.signal?.removeEventListener('abort', stop);
    }
}
function start(command, cwd, env) {
    return process.platform === 'win32'
        ? (0,external_node_child_process_.spawn)(command, { cwd, env, shell: true, stdio: ['ignore', 'pipe', 'pipe'] })
        : (0,external_node_child_process_.spawn)('/bin/sh', ['-c', WATCHED, 'sh', command], {
            cwd,
            env,
            detached: true,
            stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
        });
}
function signalGroup(child, signal) {
    if (child.pid === undefined)
        return;
    if (process.platform === 'win32') {
        if (child.exitCode === null)
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(child.pid), '/t', '/f']);
        return;
    }
    try {
        process.kill(-child.pid, signal);
    }
    catch {
    }
}


/***/ }),

/***/ 65755:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ recognise),
  q: () => (/* binding */ unquoted)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(26591);
// EXTERNAL MODULE: ./.build/tsc/probes/runners/runner.js
var runner = __webpack_require__(33477);
;// CONCATENATED MODULE: ./.build/tsc/probes/runners/javascript.js


const program = (word = '') => external_node_path_.posix.basename(word).replace(/\.[cm]?js$|@[^@]+$/, '');
const BY_FILE = {
    language: 'javascript',
    selectsFiles: true,
    select: (targets) => ({ paths: (0,runner/* filesOf */.R)(targets).map((file) => `./${file}`) }),
};
function vitestOutcomes({ name: file, status, message, assertionResults }) {
    const tests = assertionResults.map((test) => ({
        file,
        titles: [...test.ancestorTitles.filter(Boolean), test.title],
        status: test.status === 'passed' || test.status === 'failed' ? test.status : 'skipped',
        message: test.failureMessages?.[0] ?? '',
    }));
    if (status !== 'failed' || tests.some((test) => test.status === 'failed'))
        return tests;
    return [...tests, { file, titles: [], status: tests.length > 0 ? 'failed' : 'unloadable', message }];
}
const vitest = {
    name: 'Vitest',
    ...BY_FILE,
    claims([first, second = '']) {
        if (program(first) !== 'vitest' || /^(related|bench|list|watch|dev|typecheck)$/.test(second))
            return 0;
        return second === 'run' ? 2 : 1;
    },
    flags: /^--(run|coverage|coverage\.enabled|globals|silent|passWithNoTests|no-.*)$/,
    replaces: /^--outputFile$/,
    reporting: ({ report }) => ['--run', '--reporter=dot', '--reporter=json', `--outputFile.json=${report}`],
    stopAtFirstFailure: ['--bail=1'],
    partial: () => ['--coverage.enabled=false', '--passWithNoTests'],
    read: (report) => JSON.parse(report).testResults.flatMap(vitestOutcomes),
};
const jest = {
    name: 'Jest',
    ...BY_FILE,
    claims: ([first]) => (program(first) === 'jest' ? 1 : 0),
    flags: /^(-i|--(ci|coverage|runInBand|silent|verbose|forceExit|passWithNoTests|detectOpenHandles|no-.*))$/,
    endOfOptions: '--',
    reporting: ({ support }) => ['--reporters=default', `--reporters=${(0,external_node_path_.join)(support, 'jest.cjs')}`],
    stopAtFirstFailure: ['--bail=1'],
    partial: () => ['--runTestsByPath', '--coverage=false', '--passWithNoTests'],
};
const mocha = {
    name: 'Mocha',
    ...BY_FILE,
    claims: ([first]) => (/^_?mocha$/.test(program(first)) ? 1 : 0),
    flags: /^(-b|--(recursive|exit|bail|parallel|check-leaks|forbid-.*|no-.*))$/,
    replaces: /^-R$/,
    reporting: ({ support }) => [`--reporter=${(0,external_node_path_.join)(support, 'mocha.cjs')}`],
    stopAtFirstFailure: ['--bail'],
};
const nodeTest = {
    name: 'node --test',
    ...BY_FILE,
    claims: (words) => (/^(node|tsx)$/.test(program(words[0])) && words.includes('--test') ? 1 : 0),
    flags: /^--(test|test-only|test-force-exit|enable-.*|no-.*|experimental-(?!loader).*)$/,
    reporting: ({ support }) => ['spec', (0,external_node_path_.join)(support, 'node.cjs')].flatMap((reporter) => [
        `--test-reporter=${reporter}`,
        '--test-reporter-destination=stdout',
    ]),
    stopAtFirstFailure: [],
};

;// CONCATENATED MODULE: ./.build/tsc/probes/runners/python.js


const python_program = (word = '') => external_node_path_.posix.basename(word);
const pytest = {
    name: 'pytest',
    language: 'python',
    claims: ([first]) => (/^py\.?test$/.test(python_program(first)) ? 1 : 0),
    flags: /^(-[qvxsl]+|-[rnpWkm].+|--(quiet|verbose|exitfirst|strict.*|no-.*|disable-.*|doctest-modules|cov-branch))$/,
    reporting: () => ['-p', 'ptg_pytest'],
    stopAtFirstFailure: ['-x'],
    filters: true,
    statusWithoutTests: 5,
    select: (targets) => ({ paths: targets.map(runner/* nameOf */.V) }),
    partial: (settings) => (/--cov\b/.test(settings) ? ['--no-cov'] : []),
};
function byPattern(targets, depth) {
    const pattern = ({ file, titles }) => {
        const module = file.replace(/(\/__init__)?\.py$/, '').split('/');
        return `*${[...module.slice(-depth), ...(titles.length > 0 ? titles : ['*'])].join('.')}`;
    };
    return { options: targets.flatMap((target) => ['-k', pattern(target)]) };
}
const unittest = {
    name: 'unittest',
    language: 'python',
    claims: ([first, second]) => (first !== 'unittest' ? 0 : second === 'discover' ? 2 : 1),
    flags: /^(-[vqbfc]+|--(verbose|quiet|buffer|failfast|catch|locals))$/,
    reporting: () => [],
    stopAtFirstFailure: ['--failfast'],
    select: (targets) => byPattern(targets, 1),
    statusWithoutTests: 5,
};
const django = {
    name: 'Django',
    language: 'python',
    claims: ([first, second]) => (/^(manage\.py|django|django-admin)$/.test(python_program(first)) && second === 'test' ? 2 : 0),
    flags: /^--(no-?input|failfast|keepdb|buffer)$/,
    reporting: () => [],
    stopAtFirstFailure: ['--failfast'],
    select: (targets) => byPattern(targets, 2),
};

;// CONCATENATED MODULE: ./.build/tsc/probes/runners/recognise.js





const RUNNERS = [pytest, unittest, django, vitest, jest, mocha, nodeTest];
const TOKEN = /(?:[^\s'"\\;&|<>()`]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+|&&|\n|\S/g;
const SEPARATOR = /^(&&|;|\n)$/;
const ASSIGNMENT = /^\w+=/;
const LAUNCHER = /^(python[\d.]*|pypy3?|uv|poetry|pipenv|pdm|coverage|env|cross-env|npx|npm|pnpm|yarn|bunx|node|c8|nyc|exec)$/;
const NAMES_A_PACKAGE = /^(-p|--(with|package|group|extra|source))$/;
const SCRIPT_CALL = /^(?:npm|pnpm|yarn)(?: -s| --silent)?(?: run| run-script)? ([\w:.-]+)(?: -s| --silent)?(?: -- (.*))?$/;
const DEEPEST_SCRIPT = 4;
function unquoted(word) {
    const [value] = (0,shell_quote.parse)(word, process.env);
    return typeof value === 'string' ? value : value && 'pattern' in value ? value.pattern : word;
}
function recognise(command, folder, tree, depth = 0) {
    const text = command.replace(/\\\r?\n/g, ' ').trim();
    const steps = [[]];
    let lastStart = 0;
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
        if (SEPARATOR.test(token)) {
            steps.push([]);
            lastStart = index + token.length;
        }
        else
            steps.at(-1)?.push(token);
    }
    const last = steps.pop() ?? [];
    if (last.some((word) => /^([&|<>()`'"\\]$|#)/.test(word)))
        return null;
    let here = folder;
    for (const step of steps) {
        if (recognise(step.join(' '), here, tree, depth))
            return null;
        if (step[0] !== 'cd' && step[0] !== 'pushd')
            continue;
        const target = unquoted(step[1] ?? '/');
        here = external_node_path_.posix.join(here, target);
        if (external_node_path_.posix.isAbsolute(target) || here.startsWith('..'))
            return null;
    }
    const found = fromScript(last, here, tree, depth) ?? fromWords(last, here);
    const hasSteps = steps.some(([first = 'cd']) => !/^(cd|export|source|\.|set)$/.test(first));
    return (found && { ...found, before: `${text.slice(0, lastStart)} ${found.before}`, hasSteps: hasSteps || found.hasSteps });
}
function fromWords(words, folder) {
    const values = words.map(unquoted);
    const first = words.findIndex((word) => !ASSIGNMENT.test(word));
    const end = LAUNCHER.test(external_node_path_.posix.basename(values[first] ?? '')) ? words.length : first + 1;
    for (let start = Math.max(first, 0); start < end; start++) {
        if (NAMES_A_PACKAGE.test(values[start - 1] ?? ''))
            continue;
        for (const runner of RUNNERS) {
            const length = runner.claims(values.slice(start));
            if (length === 0)
                continue;
            const args = words.slice(start + length);
            if (args.includes('--'))
                return null;
            const launch = words.slice(0, start + length);
            return { runner, before: '', launch, ...splitArguments(args, runner), folder, scripted: false, hasSteps: false };
        }
    }
    return null;
}
function splitArguments(args, runner) {
    const options = [];
    const paths = [];
    let wantsValue = false;
    for (const word of args) {
        const value = unquoted(word);
        if (value.startsWith('-'))
            options.push([word]);
        else if (wantsValue)
            options.at(-1)?.push(word);
        else
            paths.push(word);
        wantsValue = value.startsWith('-') && !value.includes('=') && !runner.flags.test(value);
    }
    return { options, paths };
}
function fromScript(words, folder, tree, depth) {
    const first = words.findIndex((word) => !ASSIGNMENT.test(word));
    const [, called, args = ''] = SCRIPT_CALL.exec(words.slice(first).join(' ')) ?? [];
    if (called === undefined || depth > DEEPEST_SCRIPT)
        return null;
    const name = called === 't' ? 'test' : called;
    const manifest = (0,main.parse)(tree.text(external_node_path_.posix.join(folder, 'package.json')) ?? '{}');
    const { [name]: script, [`pre${name}`]: pre, [`post${name}`]: post } = manifest?.scripts ?? {};
    if (typeof script !== 'string' || post)
        return null;
    const found = recognise(`${typeof pre === 'string' ? `${pre} && ` : ''}${script} ${args}`, folder, tree, depth + 1);
    const levels = folder.split('/').filter((part) => part !== '' && part !== '.').length + 1;
    const bins = Array.from({ length: levels }, (_, up) => `$PWD/${'../'.repeat(up)}node_modules/.bin`);
    const exports = [...words.slice(0, first), `PATH="${bins.join(':')}:$PATH"`].join(' ');
    return found && { ...found, before: `export ${exports} && ${found.before}`, scripted: true };
}


/***/ }),

/***/ 33477:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ filesOf),
/* harmony export */   V: () => (/* binding */ nameOf)
/* harmony export */ });
function nameOf({ file, titles }) {
    return [file, ...titles].filter(Boolean).join('::');
}
function filesOf(targets) {
    return [...new Set(targets.map((target) => target.file))];
}


/***/ }),

/***/ 37640:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ TestCommand),
  E: () => (/* binding */ WHOLE_COMMAND)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./.build/tsc/probes/process/shell.js + 1 modules
var shell = __webpack_require__(31671);
// EXTERNAL MODULE: ./.build/tsc/probes/scratch/paths.js
var paths = __webpack_require__(52526);
// EXTERNAL MODULE: ./.build/tsc/probes/runners/recognise.js + 2 modules
var recognise = __webpack_require__(65755);
;// CONCATENATED MODULE: ./.build/tsc/probes/runners/command-line.js


function isFiltered({ runner }, { targets, unconfirmed }) {
    return Boolean(targets && unconfirmed && runner.filters);
}
const quoted = (word) => (/^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
const optionName = (word = '') => (0,recognise/* unquoted */.q)(word).replace(/(\.enabled)?(=.*)?$/s, '');
function commandLine(invocation, steering, place, settings) {
    const { runner, before, launch, options, paths, folder } = invocation;
    const local = steering.targets?.map(({ file, titles }) => ({
        file: external_node_path_.posix.relative(`/${folder}`, `/${file}`),
        titles,
    }));
    const selection = local && (isFiltered(invocation, steering) ? { options: [] } : runner.select(local));
    const added = [
        ...runner.reporting(place),
        ...(steering.stopAtFirstFailure ? runner.stopAtFirstFailure : []),
        ...((selection && runner.partial?.(`${options.flat().join(' ')}\n${settings}`)) ?? []),
        ...(selection && 'options' in selection ? selection.options : []),
    ];
    const overridden = new Set(added.map(optionName).filter((name) => name.startsWith('--')));
    const kept = options.filter(([word]) => !overridden.has(optionName(word)) && !runner.replaces?.test(optionName(word)));
    const withSupport = (assignment) => `${assignment}:${quoted(place.support)}`;
    return [
        before.replace(/\bPYTHONPATH=[^\s;&]+/g, withSupport),
        ...launch.map((word) => (word.startsWith('PYTHONPATH=') ? withSupport(word) : word)),
        ...kept.flat(),
        ...added.map(quoted),
        ...(runner.endOfOptions ? [runner.endOfOptions] : []),
        ...(selection && 'paths' in selection ? selection.paths.map(quoted) : paths),
    ].join(' ');
}

;// CONCATENATED MODULE: ./.build/tsc/probes/runners/test-command.js







const WHOLE_COMMAND = { targets: null, stopAtFirstFailure: false };
const PYTEST_SETTINGS = ['pyproject.toml', 'pytest.ini', '.pytest.ini', 'pytest.toml', 'setup.cfg', 'tox.ini'];
class TestCommand {
    text;
    comparison;
    cwd;
    invocation;
    folder;
    poetryEnvironment;
    constructor(text, comparison, cwd) {
        this.text = text;
        this.comparison = comparison;
        this.cwd = cwd;
        this.folder = (0,paths/* pathWithin */.R)((0,external_node_fs_.realpathSync)(comparison.root), (0,external_node_fs_.realpathSync)(cwd)) ?? '';
        this.invocation = process.platform === 'win32' ? null : (0,recognise/* recognise */.G)(text, this.folder, comparison.head);
    }
    async run(tree, steering, options) {
        const { dir, temp, support } = tree.folders;
        const report = (0,external_node_path_.join)(temp, 'ptg-report');
        const cwd = (0,external_node_path_.join)(dir, this.folder);
        (0,external_node_fs_.mkdirSync)(cwd, { recursive: true });
        (0,external_node_fs_.rmSync)(report, { force: true });
        const { invocation } = this;
        const line = invocation ? commandLine(invocation, steering, { support, report }, this.settings()) : this.text;
        const filter = invocation && isFiltered(invocation, steering) ? (0,external_node_path_.join)(temp, 'ptg-filter') : undefined;
        if (filter)
            (0,external_node_fs_.writeFileSync)(filter, JSON.stringify(steering.targets));
        this.poetryEnvironment ??= this.findPoetryEnvironment(options.signal);
        const env = {
            ...tree.env,
            ...(await this.poetryEnvironment),
            PTG_REPORT: report,
            PTG_FILTER: filter,
            PTG_RUNNER: invocation?.runner.name,
        };
        const result = await (0,shell/* runShell */.E)(line, { ...options, cwd, env });
        const outcomes = invocation && (0,external_node_fs_.existsSync)(report) ? readOutcomes(invocation.runner, report, dir) : [];
        return { ...result, outcomes };
    }
    settings() {
        const folders = [this.invocation?.folder ?? '', ''];
        const files = folders.flatMap((folder) => PYTEST_SETTINGS.map((name) => external_node_path_.posix.join(folder, name)));
        const text = files.map((file) => this.comparison.head.text(file)).join('\n');
        return [process.env.PYTEST_ADDOPTS, ...(text.match(/^addopts\b.*(\r?\n[ \t].*)*/gm) ?? [])].join('\n');
    }
    async findPoetryEnvironment(signal) {
        const poetry = /(\S*\bpoetry) run\b/.exec(this.text)?.[1];
        if (poetry === undefined || process.env.VIRTUAL_ENV)
            return {};
        const cwd = this.invocation ? (0,external_node_path_.join)(this.comparison.root, this.invocation.folder) : this.cwd;
        const { status, output } = await (0,shell/* runShell */.E)(`${poetry} env info --path 2>/dev/null`, { cwd, signal });
        const outside = status === 0 && (0,paths/* pathWithin */.R)(this.comparison.root, output.trim()) === null;
        return outside ? { VIRTUAL_ENV: output.trim() } : {};
    }
}
function readOutcomes(runner, report, dir) {
    const text = (0,external_node_fs_.readFileSync)(report, 'utf8');
    let outcomes;
    try {
        outcomes =
            runner.read?.(text) ??
                text
                    .split('\n')
                    .slice(0, -1)
                    .map((line) => JSON.parse(line));
    }
    catch {
        return [];
    }
    return outcomes.map((outcome) => ({
        ...outcome,
        file: outcome.file ? (0,paths/* pathWithin */.R)(dir, outcome.file) : null,
        message: (0,external_node_util_.stripVTControlCharacters)(outcome.message),
    }));
}


/***/ }),

/***/ 67038:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ withScratchTrees)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/git/run.js
var run = __webpack_require__(42837);
;// CONCATENATED MODULE: ./.build/tsc/probes/runners/reporters.js


const SITE_CUSTOMIZE = `
import os, sys
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location

CHECKOUT = os.environ.get("PTG_CHECKOUT")
SCRATCH = os.environ.get("PTG_SCRATCH")
HERE = os.path.dirname(__file__)
INSTALLED = [os.path.realpath(p) + os.sep for p in (sys.prefix, sys.base_prefix, os.path.dirname(HERE))]


def twin(path):
    path = os.path.realpath(path) + os.sep
    inside = CHECKOUT + os.sep
    installed = any(path.startswith(p) and not inside.startswith(p) for p in INSTALLED) or "site-packages" in path
    if path.startswith(inside) and not installed:
        return os.path.normpath(os.path.join(SCRATCH, path[len(inside):]))


class Redirect:
    def find_spec(self, name, path=None, target=None):
        for finder in sys.meta_path[sys.meta_path.index(self) + 1:]:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec is None:
                continue
            copy = spec.has_location and twin(spec.origin)
            if copy and not os.path.exists(copy):
                raise ModuleNotFoundError("No module named %r" % name, name=name)
            return spec_from_file_location(name, copy) if copy else spec


def get_data(self, path, read=SourceFileLoader.get_data, written=os.path.join(HERE, "bytecode")):
    # Bytecode is written apart. That of installed packages may still be read, which saves compiling them all.
    try:
        return read(self, path)
    except OSError:
        if not str(path).startswith(written):
            raise
        folder, name = os.path.split(path[len(written):])
        return read(self, os.path.join(folder, "__pycache__", name))


if CHECKOUT and SCRATCH:
    SourceFileLoader.get_data = get_data
    sys.path[:] = [twin(p) if p and twin(p) and os.path.exists(twin(p)) else p for p in sys.path]
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Redirect())
if os.environ.get("PTG_RUNNER") in ("unittest", "Django"):
    import ptg_unittest

shadowed = PathFinder.find_spec("sitecustomize", [p for p in sys.path if p != HERE])
if shadowed and shadowed.loader:
    shadowed.loader.exec_module(module_from_spec(shadowed))
`;
const PYTHON_WRITER = `
import json, os

REPORT = os.environ["PTG_REPORT"]


def write(file, titles, status, message="", open=open, dumps=json.dumps):
    # The defaults hold the real functions while a test has them mocked.
    with open(REPORT, "a", encoding="utf-8") as report:
        report.write(dumps(dict(file=file, titles=titles, status=status, message=message[:2000])) + "\\n")
`;
const PYTEST = `
import json, os, pytest
from ptg_report import write


def titles_of(nodeid):
    _, _, name = nodeid.partition("::")
    return name.split("[")[0].split("::") if name else []


class Reporter:
    def __init__(self, root):
        self.root = root

    def add(self, report, status):
        crash = getattr(report.longrepr, "reprcrash", None)
        message = crash.message if crash else str(report.longrepr or "").strip().split("\\n")[-1]
        write(os.path.join(self.root, report.nodeid.split("::")[0]), titles_of(report.nodeid), status, message)

    def pytest_collectreport(self, report):
        if report.failed:
            self.add(report, "unloadable")

    def pytest_runtest_logreport(self, report):
        if report.when == "call" or not report.passed:
            self.add(report, report.outcome if report.failed or report.passed else "skipped")


class Filter:
    def __init__(self, path):
        self.wanted = {}
        with open(path, encoding="utf-8") as targets:
            for target in json.load(targets):
                file = os.path.realpath(os.path.join(os.environ["PTG_SCRATCH"], target["file"]))
                self.wanted.setdefault(file, set()).add(tuple(target["titles"]))

    def passes_over(self, path):
        file = os.path.realpath(str(path))
        # None leaves the decision to pytest's own exclusions.
        return (file.endswith(".py") and not file.endswith("__init__.py") and file not in self.wanted) or None

    if hasattr(pytest, "version_tuple"):
        def pytest_ignore_collect(self, collection_path):
            return self.passes_over(collection_path)
    else:
        def pytest_ignore_collect(self, path):
            return self.passes_over(path)

    def pytest_collection_modifyitems(self, items):
        def is_wanted(item):
            wanted = self.wanted.get(os.path.realpath(str(getattr(item, "path", None) or item.fspath)), ())
            return () in wanted or tuple(titles_of(item.nodeid)) in wanted

        items[:] = filter(is_wanted, items)


def pytest_configure(config):
    if os.environ.get("PTG_FILTER"):
        config.pluginmanager.register(Filter(os.environ["PTG_FILTER"]))
    # The workers of pytest-xdist pass their results on.
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Reporter(str(config.rootdir)))
`;
const UNITTEST = `
import sys, unittest
from ptg_report import write


def report(method, status):
    original = getattr(unittest.TextTestResult, method)

    def add(self, test, *details):
        error = details[-1] if status == "failed" and details else ()
        case = getattr(test, "test_case", test)
        kind = type(case)
        if error is not None:
            message = "%s: %s" % (error[0].__name__, error[1]) if error else ""
            if kind.__module__ == "unittest.loader" and error:
                write(None, [], "unloadable", message)
            elif hasattr(case, "_testMethodName"):
                file = getattr(sys.modules.get(kind.__module__), "__file__", None)
                write(file, [kind.__name__, case._testMethodName], status, message)
            else:
                write(None, [str(case)], status, message)
        return original(self, test, *details)

    setattr(unittest.TextTestResult, method, add)


report("addSuccess", "passed")
for name in ("addSkip", "addExpectedFailure"):
    report(name, "skipped")
for name in ("addError", "addFailure", "addSubTest", "addUnexpectedSuccess"):
    report(name, "failed")
`;
const NODE_WRITER = `
const { appendFileSync } = require('node:fs');
const report = process.env.PTG_REPORT;
const write = (file, titles, status, message) =>
  appendFileSync(report, JSON.stringify({ file, titles, status, message: String(message ?? '').slice(0, 2000) }) + '\\n');
`;
const JEST = `${NODE_WRITER}
module.exports = class {
  onTestResult(_, { testFilePath, testExecError, testResults }) {
    if (testExecError) write(testFilePath, [], testResults.length ? 'failed' : 'unloadable', testExecError.message);
    for (const { ancestorTitles, title, status, failureMessages } of testResults) {
      const known = status === 'passed' || status === 'failed';
      write(testFilePath, [...ancestorTitles, title], known ? status : 'skipped', failureMessages[0]);
    }
  }
};
`;
const MOCHA = `${NODE_WRITER}
module.exports = function (runner) {
  const add = (status) => (test, error) => {
    write(test.file, test.titlePath(), status, error);
    if (error) console.log('FAILED', test.fullTitle(), '\\n', error.stack);
  };
  runner.on('pass', add('passed')).on('fail', add('failed')).on('pending', add('skipped'));
  runner.on('end', () => console.log(runner.stats.passes + ' passing, ' + runner.stats.failures + ' failing'));
};
`;
const NODE_TEST = `${NODE_WRITER}
const { resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
module.exports = async function* (events) {
  const titles = [];
  const asserted = new Set();
  for await (const { type, data } of events) {
    if (!data?.file) continue;
    const file = data.file.startsWith('file:') ? fileURLToPath(data.file) : resolve(data.file);
    if (type === 'test:stderr' && data.message.includes('ERR_ASSERTION')) asserted.add(file);
    if (type === 'test:start') titles.splice(data.nesting, Infinity, data.name);
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const { error, type: kind } = data.details;
    if (kind === 'suite' && (!error || error.failureType === 'subtestsFailed')) continue;
    const status = data.skip || data.todo ? 'skipped' : error ? 'failed' : 'passed';
    if (resolve(data.name) !== file) write(file, titles.slice(0, data.nesting + 1), status, error?.cause ?? error);
    // A file stands for itself when it declares no test: it is a plain script, or it did not load.
    else write(file, [], error && !asserted.has(file) ? 'unloadable' : status, '');
  }
};
`;
const SUPPORT_FILES = {
    'sitecustomize.py': SITE_CUSTOMIZE,
    'ptg_report.py': PYTHON_WRITER,
    'ptg_pytest.py': PYTEST,
    'ptg_unittest.py': UNITTEST,
    'jest.cjs': JEST,
    'mocha.cjs': MOCHA,
    'node.cjs': NODE_TEST,
};
function writeSupportFiles(folder) {
    (0,external_node_fs_.mkdirSync)(folder);
    for (const [name, source] of Object.entries(SUPPORT_FILES))
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), source);
}

// EXTERNAL MODULE: ./.build/tsc/probes/scratch/paths.js
var paths = __webpack_require__(52526);
;// CONCATENATED MODULE: ./.build/tsc/probes/scratch/environment.js



const DROPPED = /^(GIT_DIR|GIT_WORK_TREE|GIT_INDEX_FILE|GIT_COMMON_DIR|PYTHONDONTWRITEBYTECODE|NODE_TEST_CONTEXT)$/;
function scratchEnvironment({ root, dir, temp, support }) {
    const redirect = (path) => {
        const within = (0,external_node_path_.isAbsolute)(path) ? (0,paths/* pathWithin */.R)(root, path) : null;
        return within !== null && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, within)) ? (0,external_node_path_.join)(dir, within) : path;
    };
    const env = Object.fromEntries(Object.entries(process.env)
        .filter(([name]) => !DROPPED.test(name))
        .map(([name, value = '']) => [name, value.split(external_node_path_.delimiter).map(redirect).join(external_node_path_.delimiter)]));
    return {
        ...env,
        TMPDIR: temp,
        PYTHONPYCACHEPREFIX: (0,external_node_path_.join)(support, 'bytecode'),
        PYTHONPATH: [support, env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter),
        PTG_CHECKOUT: root,
        PTG_SCRATCH: dir,
        ...(env.UV_PROJECT_ENVIRONMENT || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, '.venv')) ? { UV_NO_SYNC: '1' } : {}),
    };
}

// EXTERNAL MODULE: ./.build/tsc/probes/scratch/tree.js
var tree = __webpack_require__(45372);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./.build/tsc/probes/scratch/untracked.js





const CACHE = /^(\.git|__pycache__|\.(pytest|mypy|ruff)_cache|\.tox|\.nox|\.nyc_output|\.turbo|.*\.tsbuildinfo)$/;
const CACHE_AMONG_PACKAGES = /^\.(cache|vite.*|tmp)$/;
const PACKAGE_FOLDER = /^(node_modules|site-packages)$/;
const BESIDE_PACKAGES = /^(\.bin|\.prisma|.*\.(dist|egg)-info)$/;
const INSTALL_RECORD = /(\.pth|\.egg-link|__editable__[^/\\]*\.py|direct_url\.json)$/;
const LARGEST_SCRIPT_BYTES = 64 * 1024;
async function bringUntracked(mirror, workingTree) {
    const { root, dir } = mirror;
    if ((0,run.git)(root, ['rev-parse', '--is-bare-repository']) === 'true')
        return;
    const list = (command, ...flags) => (0,run.git)(root, [command, '-z', ...flags])
        .split('\0')
        .filter(Boolean);
    const others = ['--others', '--exclude-standard', '--directory'];
    const edited = workingTree ? list('diff-index', '--name-only', 'HEAD') : [];
    const submodules = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.gitmodules'))
        ? list('ls-files', '--stage').flatMap((entry) => /^160000 [^\t]*\t(.*)$/s.exec(entry)?.slice(1) ?? [])
        : [];
    const ignored = list('ls-files', ...others, '--ignored');
    const untracked = list('ls-files', ...others).filter((path) => workingTree || isInstallation((0,external_node_path_.join)(root, path)));
    for (const path of [...edited, ...submodules]) {
        if ((0,paths/* landsIn */.O)(dir, (0,external_node_path_.join)(dir, path)))
            await (0,promises_.rm)((0,external_node_path_.join)(dir, path), { recursive: true, force: true });
    }
    for (const path of [...edited, ...submodules, ...untracked, ...ignored].sort()) {
        const [from, to] = [(0,external_node_path_.resolve)(root, path), (0,external_node_path_.resolve)(dir, path)];
        const inCache = (0,external_node_path_.dirname)(path)
            .split('/')
            .some((name) => CACHE.test(name));
        if (inCache || (0,external_node_fs_.lstatSync)(to, { throwIfNoEntry: false }) || !(0,paths/* landsIn */.O)(dir, to))
            continue;
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(to), { recursive: true });
        await bring(mirror, from, to);
    }
}
function isInstallation(path) {
    return /^node_modules$|\.egg-info$/.test((0,external_node_path_.basename)(path)) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, 'pyvenv.cfg'));
}
async function bring(mirror, from, to) {
    mirror.signal.throwIfAborted();
    const stats = (0,external_node_fs_.lstatSync)(from, { throwIfNoEntry: false });
    if (!stats || CACHE.test((0,external_node_path_.basename)(from)) || from === mirror.skip)
        return;
    if (PACKAGE_FOLDER.test((0,external_node_path_.basename)(from)) && !stats.isFile() && (0,external_node_fs_.existsSync)(from)) {
        await bringPackages(mirror, (0,external_node_fs_.realpathSync)(from), to, workspaceNames(mirror.root, (0,external_node_fs_.realpathSync)(from)));
    }
    else if (stats.isSymbolicLink()) {
        const target = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(from), await (0,promises_.readlink)(from));
        const within = (0,paths/* pathWithin */.R)(mirror.root, target);
        await (0,promises_.symlink)(within === null ? target : (0,external_node_path_.join)(mirror.dir, within), to);
    }
    else if (stats.isDirectory()) {
        await (0,promises_.mkdir)(to);
        for (const name of (0,external_node_fs_.readdirSync)(from))
            await bring(mirror, (0,external_node_path_.join)(from, name), (0,external_node_path_.join)(to, name));
    }
    else if (stats.isFile() && (INSTALL_RECORD.test(from) || isScript(from)) && stats.size < LARGEST_SCRIPT_BYTES) {
        const asBytes = (text) => Buffer.from(text).toString('latin1');
        const [root, dir] = [asBytes(mirror.root), asBytes(mirror.dir)];
        const text = (await (0,promises_.readFile)(from, 'latin1')).split(root).reduce((start, rest) => {
            return start + (/^[\w.-]/.test(rest) ? root : dir) + rest;
        });
        await (0,promises_.writeFile)(to, text, { encoding: 'latin1', mode: stats.mode });
    }
    else if (stats.isFile()) {
        await (0,promises_.copyFile)(from, to, external_node_fs_.constants.COPYFILE_FICLONE).catch((error) => {
            if (error.code !== 'EACCES')
                throw error;
        });
    }
}
function isScript(path) {
    return (0,external_node_path_.basename)((0,external_node_path_.dirname)(path)) === 'bin' && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, '../../pyvenv.cfg'));
}
async function bringPackages(mirror, from, to, workspaces) {
    await (0,promises_.mkdir)(to);
    for (const entry of (0,external_node_fs_.readdirSync)(from, { withFileTypes: true })) {
        const [source, target] = [(0,external_node_path_.join)(from, entry.name), (0,external_node_path_.join)(to, entry.name)];
        if (CACHE.test(entry.name) || CACHE_AMONG_PACKAGES.test(entry.name))
            continue;
        if (entry.isDirectory() && entry.name.startsWith('@'))
            await bringPackages(mirror, source, target, workspaces);
        else if (!entry.isDirectory() || BESIDE_PACKAGES.test(entry.name) || dependsOn(source, workspaces)) {
            await bring(mirror, source, target);
        }
        else
            await (0,promises_.symlink)(source, target, 'junction');
    }
}
function workspaceNames(root, folder) {
    return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true }).flatMap((entry) => {
        const path = (0,external_node_path_.join)(folder, entry.name);
        if (entry.isDirectory() && entry.name.startsWith('@')) {
            return workspaceNames(root, path).map((name) => `${entry.name}/${name}`);
        }
        const within = entry.isSymbolicLink() && (0,external_node_fs_.existsSync)(path) ? (0,paths/* pathWithin */.R)(root, (0,external_node_fs_.realpathSync)(path)) : null;
        return within === null || within.includes('node_modules') ? [] : [entry.name];
    });
}
function dependsOn(folder, workspaces) {
    const manifest = (0,external_node_path_.join)(folder, 'package.json');
    if (workspaces.length === 0 || !(0,external_node_fs_.existsSync)(manifest))
        return false;
    const text = (0,external_node_fs_.readFileSync)(manifest, 'utf8');
    return workspaces.some((name) => text.includes(`"${name}":`));
}

;// CONCATENATED MODULE: ./.build/tsc/probes/scratch/area.js








const AREA_NAME = /^ptg-deep-(\d+)-\w{6}$/;
async function withScratchTrees(comparison, signal, work) {
    const root = (0,external_node_fs_.realpathSync)(comparison.root);
    const temporary = (0,external_node_fs_.realpathSync)((0,external_node_os_.tmpdir)());
    removeAbandoned(root, temporary);
    const area = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temporary, `ptg-deep-${process.pid}-`));
    const support = (0,external_node_path_.join)(area, 'support');
    let count = 0;
    async function makeTree() {
        signal.throwIfAborted();
        count += 1;
        const dir = (0,external_node_path_.join)(area, String(count), (0,external_node_path_.basename)(root));
        const temp = (0,external_node_path_.join)(area, `t${count}`);
        (0,external_node_fs_.mkdirSync)(temp);
        (0,run.git)(root, ['-c', 'core.hooksPath=/dev/null', 'worktree', 'add', '--quiet', '--detach', dir, comparison.headCommit], {
            remedy: 'Scratch trees are git worktrees: the repository must be writable and hold every file of the head.',
        });
        await bringUntracked({ root, dir, skip: area, signal }, comparison.workingTree);
        return new tree/* ScratchTree */.P({ dir, temp, support }, scratchEnvironment({ root, dir, temp, support }));
    }
    try {
        writeSupportFiles(support);
        return await work(makeTree);
    }
    finally {
        removeFolder(area);
        removeWorktrees(root, (owner) => owner === area);
    }
}
function removeAbandoned(root, temporary) {
    const abandoned = (area) => {
        const pid = Number(AREA_NAME.exec((0,external_node_path_.basename)(area))?.[1]);
        return pid === process.pid || (pid > 0 && !isRunning(pid));
    };
    for (const name of (0,external_node_fs_.readdirSync)(temporary).filter(abandoned))
        removeFolder((0,external_node_path_.join)(temporary, name));
    removeWorktrees(root, abandoned);
}
function removeWorktrees(root, ofArea) {
    const listing = (0,run.tryGit)(root, ['worktree', 'list', '--porcelain']).stdout.toString();
    for (const [, dir = ''] of listing.matchAll(/^worktree (.*)$/gm)) {
        const area = (0,external_node_path_.dirname)((0,external_node_path_.dirname)(dir));
        if (!ofArea(area))
            continue;
        removeFolder(area);
        (0,run.tryGit)(root, ['worktree', 'remove', '--force', '--force', dir]);
    }
}
function removeFolder(folder) {
    try {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true, maxRetries: 2 });
    }
    catch {
    }
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code !== 'ESRCH';
    }
}


/***/ }),

/***/ 52526:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ landsIn),
/* harmony export */   R: () => (/* binding */ pathWithin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


function pathWithin(folder, path) {
    const steps = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(steps) || steps.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === '..' ? null : steps.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
function landsIn(folder, path) {
    let parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(parent))
        parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(parent);
    return pathWithin(folder, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(parent)) !== null;
}


/***/ }),

/***/ 45372:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ ScratchTree),
/* harmony export */   q: () => (/* binding */ NO_EDITS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38354);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52526);




const NO_EDITS = new Map();
class ScratchTree {
    folders;
    env;
    stamps = new Map();
    constructor(folders, env) {
        this.folders = folders;
        this.env = env;
    }
    async withEdits(edits, work) {
        const undo = [];
        try {
            for (const [path, content] of edits) {
                const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folders.dir, path);
                if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .landsIn */ .O)(this.folders.dir, file)) {
                    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${path} lies behind a link that leaves the scratch tree.`, 'Run deep mode on a change that does not replace a source folder with a link.');
                }
                const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
                const original = stats?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file) : null;
                undo.unshift(() => this.put(file, original, stats?.mode));
                this.put(file, content && original ? withLineEndsOf(original, content) : content, stats?.mode);
            }
            return await work();
        }
        finally {
            for (const step of undo)
                step();
        }
    }
    put(file, content, mode) {
        const previous = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
        if (content === null) {
            for (let dir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file); (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir).length === 0; dir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(dir);
            return;
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
        if (mode !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(file, mode);
        const stamp = Math.max(Math.ceil(Date.now() / 1000), Math.ceil(previous / 1000) + 1, this.stamps.get(file) ?? 0);
        this.stamps.set(file, stamp + 1);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(file, stamp, stamp);
    }
}
function withLineEndsOf(original, content) {
    if (!original.includes('\r\n') || content.includes('\r\n'))
        return content;
    return Buffer.from(content.toString('latin1').replaceAll('\n', '\r\n'), 'latin1');
}


/***/ })

};
