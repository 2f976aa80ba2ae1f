export const id = 1857;
export const ids = [1857];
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

/***/ 54091:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YQ: () => (/* binding */ isComputed),
/* harmony export */   lR: () => (/* binding */ readArguments),
/* harmony export */   sm: () => (/* binding */ valuesOf)
/* harmony export */ });
function readArguments(args, takesValue) {
    const options = [];
    const positionals = [];
    for (let index = 0; index < args.length; index++) {
        const word = args[index];
        const [, name, value] = /^(-[^=]+)(?:=(.*))?$/s.exec(word) ?? [];
        const following = args[index + 1];
        if (name === undefined) {
            positionals.push(word);
        }
        else if (value === undefined && takesValue.test(name) && following !== undefined && !following.startsWith('-')) {
            options.push({ name, value: following });
            index++;
        }
        else {
            options.push({ name, value: value ?? '' });
        }
    }
    return { options, positionals };
}
function valuesOf({ options }, ...names) {
    return options.filter(({ name }) => names.includes(name)).map(({ value }) => value);
}
function isComputed(word) {
    return /\$[\w{(@*]|^\$$|`|\{(env|\[|\w+dir\b)/.test(word);
}


/***/ }),

/***/ 11857:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mw: () => (/* binding */ configuredRunners),
  Ov: () => (/* binding */ openSide),
  D6: () => (/* binding */ readGates)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/tsc/evidence/gates/side.js
var gates_side = __webpack_require__(32623);
// EXTERNAL MODULE: ./.build/tsc/evidence/gates/commands/options.js
var commands_options = __webpack_require__(54091);
;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/commands/runners.js

const PASSES_EMPTY = /--pass-?with-?no-?tests(?![= ]false)/i;
const RUNNERS = [
    {
        name: 'pytest',
        family: 'python',
        command: /^py\.?test/,
        flags: {
            disabled: /(?<!\S)(--collect-?only|--co|--setup-(only|plan)|--version|--help)(?!\S)/,
            tolerated: /--suppress-tests-failed-exit-code/,
            'passes-empty': /--suppress-no-test-exit-code/,
        },
    },
    {
        name: 'unittest',
        family: 'python',
        command: /^(unittest|nose2|nosetests|(manage\.py|django(-admin)?|setup\.py) test)/,
    },
    {
        name: 'jest',
        family: 'javascript',
        command: /^(jest(\.js)?|(react-scripts|craco) test)/,
        flags: {
            'passes-empty': PASSES_EMPTY,
            disabled: /--listTests|--showConfig/,
            tolerated: /--testFailureExitCode[= ]0/,
        },
    },
    {
        name: 'vitest',
        family: 'javascript',
        command: /^vitest(\.mjs)?(?! bench| --merge-?[rR]eports)( run)?/,
        flags: { 'passes-empty': PASSES_EMPTY, disabled: /^list(?!\S)/ },
    },
    {
        name: 'mocha',
        family: 'javascript',
        command: /^_?mocha/,
        flags: { disabled: /--dry-run/, tolerated: /--pass-on-failing-test-suite/ },
    },
    { name: 'node', family: 'javascript', command: /^(node|tsx)(?=.* --test(?!\S))/ },
    { name: 'javascript', family: 'javascript', command: /^(ava|tap|uvu|jasmine|karma start|(bun|deno|ng) test)/ },
    {
        name: 'playwright',
        family: 'browser',
        command: /^playwright test/,
        flags: { 'passes-empty': PASSES_EMPTY, disabled: /--list(?!\S)/ },
    },
    { name: 'cypress', family: 'browser', command: /^cypress run/ },
    { name: 'go test', family: 'go', command: /^(go test|gotestsum|ginkgo)/, flags: { disabled: /-run[= ]\^\$/ } },
    {
        name: 'cargo test',
        family: 'rust',
        command: /^(cargo|cross)( \+\S+)? (test|nextest run|llvm-cov|tarpaulin)/,
        flags: { disabled: /--no-run/, 'passes-empty': /--no-tests[= ](pass|warn)/, tolerated: /--ignore-run-fail/ },
    },
    {
        name: 'maven',
        family: 'jvm',
        command: /^mvnw?(\.cmd)?(?=.* (test|verify|package|install|deploy)(?!\S))/,
        flags: {
            disabled: /-D(skipTests|maven\.test\.skip)(=true)?(?!\S)/,
            tolerated: /-D(maven\.test\.failure\.ignore|testFailureIgnore)(=true)?(?!\S)/,
        },
    },
    {
        name: 'gradle',
        family: 'jvm',
        command: /^gradlew?(\.bat)?(?=.*[ :](\w*[tT]est|check|build)(?!\S))/,
        flags: { disabled: /(-x|--exclude-task) :?(test|check)(?!\S)|--dry-run/ },
    },
    { name: 'ctest', family: 'native', command: /^(ctest|(meson|bazel|swift|dotnet) test)/ },
    { name: 'other', family: 'other', command: /^(rspec|phpunit|pest|(rake|rails|mix|sbt|flutter|dart) test)/ },
    { name: 'guard', family: 'guard', command: /^(pr-test-guard|ptg) (check|verify)/ },
];
const LAUNCHER = /^(sudo|env|time|exec|command|nice|xvfb-run|cross-env|dotenv|npx|bunx|pnpx|uvx|nyc|c8|timeout|(uv|poetry|pipenv|pdm|rye|pipx|conda|pixi|coverage) run|(npm|pnpm|yarn|bundle) (exec|dlx)|(python[\d.]*|pypy3?|py|\$\w*PYTHON\w*|\{envpython\}))(?!\S)/;
const LAUNCHER_VALUE = /^(--(with|with-requirements|extra|group|only-group|python|package|from|source|rcfile|data-file|include|omit|context|reporter|lines|branches|functions|statements|env-file|name|directory|project|resolution)|-[pWXern])$/;
const UNRELATED = /^(cd|pushd|popd|set|export|unset|source|\.|exit|false|test|\[\[?|for|case|ls|cat|cp|mv|rm|mkdir|touch|chmod|ln|tee|sed|awk|grep|head|tail|find|tar|unzip|curl|wget|sleep|pwd|which|git|gh|jq|apt(-get)?|brew|pip3?|uv|poetry|pdm|corepack|rustup|rimraf|ruff|black|flake8|isort|mypy|pyright|pylint|pre-commit|sphinx-build|mkdocs|twine|build|compileall|coverage|codecov|diff-cover|eslint|prettier|biome|oxlint|tsc|tsup|rollup|webpack|vite|esbuild|go|cargo|playwright|print\S*)$/;
function programOf(words) {
    return external_node_path_.posix.basename(words[0] ?? '').replace(/(?<=.)@.*|\.exe$/, '');
}
function lineOf(words) {
    return [programOf(words), ...words.slice(1)].join(' ');
}
function unwrap(words) {
    let rest = words;
    for (let depth = 0; depth < 20; depth++) {
        const launcher = LAUNCHER.exec(lineOf(rest))?.[0];
        const loadsRunner = programOf(rest) === 'node' && rest.some((word) => word.includes('node_modules/'));
        if (!launcher && !loadsRunner && !/^\w+=/.test(rest[0] ?? ''))
            break;
        let start = launcher?.split(' ').length ?? 1;
        while (/^(-|\w+=|\d+[smh]?$)/.test(rest[start] ?? ''))
            start += LAUNCHER_VALUE.test(rest[start] ?? '') ? 2 : 1;
        rest = rest.slice(start);
    }
    return rest;
}
function findRunner(words) {
    const line = lineOf(words);
    for (const runner of RUNNERS) {
        const start = runner.command.exec(line)?.[0];
        if (start && (line[start.length] ?? ' ') === ' ')
            return { runner, args: words.slice(start.split(' ').length) };
    }
    return undefined;
}
function weakeningFlags(runner, args) {
    const flags = RUNNERS.find(({ name }) => name === runner)?.flags ?? {};
    return Object.entries(flags).flatMap(([kind, pattern]) => {
        const text = pattern.exec(args.join(' '))?.[0];
        return text ? [{ kind: kind, text }] : [];
    });
}
function isUnrelated(words) {
    return UNRELATED.test(programOf(words));
}
function namesTests(name) {
    return /(^|[\W_]|run)(tests?|e2e|specs?)($|[\W_])/i.test(name) && !SUPPORTS_TESTS.test(name);
}
function saysItTests(words) {
    const program = programOf(words);
    if (/^(tox|nox)$/.test(program))
        return !words.some((word) => SUPPORTS_TESTS.test(word) || /doc|style|mypy|pep8|notest/.test(word));
    return namesTests(program) || (TASK_RUNNER.test(program) && words.slice(1, 5).some(namesTests));
}
const TASK_RUNNER = /^(make|just|task|mise|hatch|pdm|poe|inv(oke)?|npm|pnpm|yarn|bun|deno|turbo|nx|lerna|composer|rake|node|(ba)?sh)$/;
const SUPPORTS_TESTS = /lint|type|format|build|generate|install|setup|prepare|clean|upload|report|publish|pypi|watch|update|bench|debug|[:_-]ui$/i;

;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/commands/make.js



function makeCalls(words, cwd, side) {
    if (programOf(words) !== 'make')
        return undefined;
    const parsed = (0,commands_options/* readArguments */.lR)(words.slice(1), /^(-[Cf]|--directory|--file)$/);
    const folder = (0,gates_side/* inFolder */._z)(cwd, (0,commands_options/* valuesOf */.sm)(parsed, '-C', '--directory')[0] ?? '.');
    const path = [...(0,commands_options/* valuesOf */.sm)(parsed, '-f', '--file'), 'GNUmakefile', 'makefile', 'Makefile']
        .map((name) => (0,gates_side/* inFolder */._z)(folder, name))
        .find((each) => side.has(each));
    const targets = path === undefined ? undefined : side.read(path, parseMakefile);
    if (path === undefined || !targets)
        return [];
    const goals = parsed.positionals.filter((word) => !/=|^\d+$/.test(word));
    if (!goals.every((goal) => targets.has(goal)))
        return [];
    const names = new Set(goals.length > 0 ? goals : [...targets.keys()].slice(0, 1));
    for (const name of names)
        for (const need of targets.get(name)?.needs ?? [])
            names.add(need);
    return [...names].flatMap((name) => (targets.get(name)?.recipe ?? []).map(({ text, line }) => ({
        name,
        path,
        line,
        cwd: folder,
        text: text.replace(/^[@+\s-]+/, ''),
        weaknesses: /^[@+\s]*-/.test(text) ? [{ path, line, text: 'a leading -', kind: 'tolerated' }] : [],
    })));
}
function parseMakefile(text) {
    const variables = new Map([['MAKE', 'make']]);
    const expand = (value) => value.replace(/\$[({](\w+)[)}]/g, (_all, name) => variables.get(name)?.slice(0, 1000) ?? `$${name}`);
    const targets = new Map();
    let current = [];
    let line = 1;
    for (const raw of text.split(/(?<!\\)\n/)) {
        const joined = raw.replaceAll('\\\n', ' ');
        const [, variable, value = ''] = /^(?:export +)?(\w+)\s*[:?]*=\s*(.*)/.exec(joined) ?? [];
        const [, names, needs = ''] = /^([^\s#.][^:=#]*)::?([^=#]*)(#|$)/.exec(joined) ?? [];
        if (raw.startsWith('\t')) {
            for (const { recipe } of current)
                recipe.push({ text: expand(joined), line });
        }
        else if (variable) {
            variables.set(variable, expand(value));
        }
        else if (names) {
            current = (expand(names).match(/\S+/g) ?? []).map((name) => {
                const target = targets.get(name) ?? { needs: [], recipe: [] };
                target.needs.push(...(expand(needs).match(/\S+/g) ?? []));
                targets.set(name, target);
                return target;
            });
        }
        line += raw.split('\n').length;
    }
    return targets;
}

// EXTERNAL MODULE: ./.build/tsc/evidence/gates/files.js
var files = __webpack_require__(85589);
// EXTERNAL MODULE: ./.build/tsc/evidence/gates/settings/python-files.js
var python_files = __webpack_require__(60988);
// EXTERNAL MODULE: ./.build/tsc/evidence/gates/settings/values.js
var values = __webpack_require__(49538);
;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/commands/package-scripts.js







const TAKES_VALUE = /^(-[CFwt]|--(filter|dir|prefix|cwd|workspace|scope|targets?|workspace-concurrency))$/;
const MANAGES_PACKAGES = /^(i|ci|install|add|remove|link|audit|pack|publish|config|cache|store|dedupe|version|set)$/;
function scriptsIn(side, path) {
    return side.read(path, readScripts) ?? [];
}
function readScripts(text, path, side) {
    return (0,values/* entriesOf */.Mc)((0,values.at)((0,values/* parseJson */.qF)(text), 'scripts')).map(([name, command]) => ({
        ...side.cite(path, String(command), '"scripts"', `"${name}"`),
        name,
        cwd: external_node_path_.posix.dirname(path),
    }));
}
function testScripts(side) {
    return side.find(files/* PACKAGE */.Hy).flatMap((path) => scriptsIn(side, path).filter(({ name }) => namesTests(name)));
}
function packageCalls(words, cwd, side) {
    const program = programOf(words);
    const nearest = (folder) => (0,gates_side/* foldersUp */.TS)(folder)
        .map((each) => (0,gates_side/* inFolder */._z)(each, 'package.json'))
        .filter((path) => side.has(path))
        .slice(0, 1);
    const named = (paths, patterns) => paths.flatMap((path) => scriptsIn(side, path).filter(({ name }) => patterns.some((each) => (0,python_files/* fnmatch */.i3)(each, name))));
    const inline = (text, folder) => ({ name: '', path: '', line: 0, text, cwd: folder });
    const parsed = (0,commands_options/* readArguments */.lR)(words.slice(1), TAKES_VALUE);
    const members = () => membersOf(cwd, side);
    if (/^(npm-run-all2?|run-[sp])$/.test(program))
        return named(nearest(cwd), parsed.positionals);
    if (program === 'concurrently')
        return parsed.positionals.map((text) => inline(text.replace(/^npm:/, 'npm run '), cwd));
    if (/^(turbo|lerna|nx)$/.test(program)) {
        return named(members(), [...parsed.positionals, ...(0,commands_options/* valuesOf */.sm)(parsed, '-t', '--target', '--targets')]);
    }
    if (!/^(npm|pnpm|yarn|bun)$/.test(program) && !(program === 'node' && words[1] === '--run'))
        return undefined;
    const positionals = [...parsed.positionals];
    const filters = (0,commands_options/* valuesOf */.sm)(parsed, '--filter', '-F', '--workspace', ...(program === 'npm' ? ['-w'] : []));
    if (positionals[0] === 'workspace')
        filters.push(...positionals.splice(0, 2).slice(1));
    const everywhere = positionals[0] === 'workspaces' || (0,commands_options/* valuesOf */.sm)(parsed, '-r', '--recursive', '--workspaces', '-ws').length > 0;
    const name = positionals.find((word) => !/^(run|run-script|workspaces|foreach|exec)$/.test(word)) ?? 'install';
    if (MANAGES_PACKAGES.test(name))
        return [inline('cd .', cwd)];
    const folder = (0,gates_side/* inFolder */._z)(cwd, (0,commands_options/* valuesOf */.sm)(parsed, '-C', '--dir', '--prefix', '--cwd')[0] ?? '.');
    const chosen = filters.length > 0 ? members().filter((path) => filters.some((each) => selects(each, path, side))) : [];
    const packages = chosen.length > 0 ? chosen : everywhere || filters.length > 0 ? members() : nearest(folder);
    const rest = words.slice(words.indexOf(name) + 1);
    const passed = program === 'npm' ? rest.slice(rest.includes('--') ? rest.indexOf('--') : rest.length) : rest;
    const args = passed.filter((word) => word !== '--').map((word) => JSON.stringify(word));
    const scripts = named(packages, [name === 't' ? 'test' : name]);
    if (scripts.length === 0 && findRunner([name, ...rest])) {
        const folders = chosen.length > 0 ? chosen.map(external_node_path_.posix.dirname) : [folder];
        return folders.map((each) => inline([name, ...args].join(' '), each));
    }
    const hooks = named(packages, [`pre${name}`, `post${name}`]);
    return [...scripts.map((script) => ({ ...script, text: [script.text, ...args].join(' ') })), ...hooks];
}
function membersOf(folder, side) {
    const root = (0,gates_side/* inFolder */._z)(folder, 'package.json');
    const listed = side.has(root) ? (0,values.at)(side.read(root, values/* parseJson */.qF), 'workspaces') : undefined;
    const isMember = (path) => !Array.isArray(listed) || listed.some((glob) => (0,python_files/* fnmatch */.i3)((0,gates_side/* inFolder */._z)(folder, `${glob}/package.json`), path));
    return side.find(files/* PACKAGE */.Hy).filter((path) => path !== root && isMember(path));
}
function selects(filter, path, side) {
    const name = String((0,values.at)(side.read(path, values/* parseJson */.qF), 'name'));
    return (0,python_files/* fnmatch */.i3)(filter, name) || (0,python_files/* fnmatch */.i3)(external_node_path_.posix.normalize(filter), external_node_path_.posix.dirname(path));
}

// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(26591);
;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/commands/shell.js

const PLAIN_SHELL = { errexit: false, pipefail: false };
const LOGICAL_LINE = /(?:(?:&&|\|)[ \t]*\n|\\[\s\S]|'[^']*'|"(?:\\[\s\S]|[^"\\])*"|(?<!\S)#.*|.)*\n?/g;
const HERE_DOCUMENT = /(?<!<)<<-?[ \t]*['"]?(\w+)['"]?(.*\n)([\s\S]*?^[ \t]*\1$)/gm;
const OPENS_BLOCK = /^(if|for|while|until|case|\{)$/;
const CLOSES_BLOCK = /^(fi|done|esac|\})$/;
const KEYWORD = /^(if|then|elif|else|fi|while|until|do|done|esac|!|\{|\})$/;
const INSPECTS_STATUS = /\$\?|PIPESTATUS|LASTEXITCODE|\btrap\b.*\bERR\b/;
function isInert([program, argument]) {
    return /^(true|:|echo|printf)$/.test(program ?? '') || (program === 'exit' && argument === '0');
}
function wordsOf(line) {
    return piecesOf(line, 0).flatMap(({ words }) => words);
}
function commandsOf(script, mode) {
    const pieces = splitScript(script);
    const inspects = INSPECTS_STATUS.test(script);
    const last = pieces.at(-1);
    const swallowers = findSwallowers(pieces);
    const commands = [];
    let { errexit, pipefail } = mode;
    let relaxedAt;
    let stop;
    let depth = 0;
    for (const [index, piece] of pieces.entries()) {
        const { words, offset, next } = piece;
        const start = words.findIndex((word) => !KEYWORD.test(word));
        const isCondition = /^(if|elif|while|until|!)$/.test(words[0] ?? '');
        depth += Number(words.some((word) => OPENS_BLOCK.test(word))) - Number(CLOSES_BLOCK.test(words[0] ?? ''));
        if (words[0] === 'set') {
            const options = words.join(' ');
            errexit = switched(options, /([-+])(?:[a-z]*e[a-z]*\b|o errexit)/, errexit);
            pipefail = switched(options, /([-+])[a-z]*o pipefail/, pipefail);
            relaxedAt = errexit ? undefined : piece;
        }
        const blame = (kind, before, cause) => ({
            kind,
            text: `${before}${cause.words.join(' ')}`,
            offset: cause.offset,
        });
        const swallower = swallowers.get(piece);
        const receiver = pieces[index + 1];
        let weakness = null;
        if (stop)
            weakness = blame('disabled', '', stop);
        else if (swallower)
            weakness = blame('tolerated', '|| ', swallower);
        else if (inspects || isCondition)
            weakness = null;
        else if (next === '|' && !pipefail && receiver && /^(tee|cat|tail|head|true)$/.test(receiver.words[0] ?? '')) {
            weakness = blame('tolerated', '| ', receiver);
        }
        else if (!errexit && last && isInert(last.words) && next === ';' && piece !== last) {
            weakness = relaxedAt ? blame('tolerated', '', relaxedAt) : blame('tolerated', '; ', last);
        }
        const isUnconditional = depth === 0 && (pieces[index - 1]?.next ?? ';') === ';';
        if (isUnconditional && words.join(' ') === 'exit 0')
            stop ??= piece;
        if (start >= 0)
            commands.push({ words: words.slice(start), offset, weakness });
    }
    return commands;
}
function switched(options, pattern, current) {
    const sign = pattern.exec(options)?.[1];
    return sign ? sign === '-' : current;
}
function findSwallowers(pieces) {
    const swallowers = new Map();
    let swallower;
    let restIsInert = true;
    for (let index = pieces.length - 1; index >= 0; index--) {
        const piece = pieces[index];
        if (piece.next === ';')
            [swallower, restIsInert] = [undefined, true];
        else if (piece.next === '||' && restIsInert)
            swallower = pieces[index + 1];
        if (swallower)
            swallowers.set(piece, swallower);
        restIsInert &&= isInert(piece.words) && !piece.words.some((word) => /^\w+=/.test(word));
    }
    return swallowers;
}
function splitScript(script) {
    const lineEnds = (text) => text.replace(/[^\n]/g, '');
    const plain = script
        .replace(/\$\{\{.*?\}\}/g, '$EXPRESSION')
        .replace(HERE_DOCUMENT, (_all, _mark, rest, body) => rest + lineEnds(body));
    let offset = 0;
    return (plain.match(LOGICAL_LINE) ?? []).flatMap((line) => {
        const pieces = piecesOf(line.replace(/\\?\n/g, ' '), offset);
        offset += lineEnds(line).length;
        return pieces;
    });
}
function piecesOf(line, offset) {
    const pieces = [];
    let words = [];
    let redirected = false;
    const end = (next) => {
        const previous = pieces.at(-1);
        if (words.length > 0)
            pieces.push({ words, offset, next });
        else if (previous && next !== ';')
            previous.next = next;
        words = [];
    };
    for (const token of tokensOf(line)) {
        if (typeof token === 'object' && 'comment' in token)
            break;
        if (typeof token === 'string' || token.op === 'glob') {
            if (!redirected)
                words.push(typeof token === 'string' ? token : token.pattern);
            redirected = false;
        }
        else if (/[<>]/.test(token.op)) {
            if (/^[12]$/.test(words.at(-1) ?? '') && words[0] !== 'exit')
                words.pop();
            redirected = true;
        }
        else {
            end(/^(&&|\|\|?|&)$/.test(token.op) ? token.op : ';');
        }
    }
    end(';');
    return pieces;
}
function tokensOf(line) {
    try {
        return (0,shell_quote.parse)(line, (name) => `$${name}`);
    }
    catch {
        return ['$UNREADABLE'];
    }
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/commands/tox.js







const FILES = ['tox.ini', 'setup.cfg', 'pyproject.toml', 'tox.toml'];
const BASE = '';
const FACTOR_CONDITION = /^[\w!{},.-]+:\s+/;
function toxCalls(words, cwd, side) {
    if (programOf(words) !== 'tox')
        return undefined;
    const end = words.includes('--') ? words.indexOf('--') : words.length;
    const parsed = (0,commands_options/* readArguments */.lR)(words.slice(1, end), /^-[ec]$/);
    if ((0,commands_options/* valuesOf */.sm)(parsed, '--notest').length > 0)
        return [];
    const settings = [...(0,commands_options/* valuesOf */.sm)(parsed, '-c'), ...FILES]
        .map((name) => settingsIn(side, (0,gates_side/* inFolder */._z)(cwd, name)))
        .find((found) => found !== undefined);
    if (!settings)
        return [];
    const asked = (0,commands_options/* valuesOf */.sm)(parsed, '-e').flatMap((names) => names.split(','));
    const names = asked.length > 0 && !asked.some(commands_options/* isComputed */.YQ) ? asked : [BASE, ...settings.listed];
    const own = new Set(names.map((name) => (settings.environments.has(name) ? name : BASE)));
    return [...own].flatMap((name) => scriptsOf(side, settings, name, words.slice(end + 1)));
}
function toxScripts(side) {
    return side.find(files/* PYTHON_SETTINGS */.TJ).flatMap((path) => {
        const settings = settingsIn(side, path);
        return settings ? [...settings.environments.keys()].flatMap((name) => scriptsOf(side, settings, name, [])) : [];
    });
}
function settingsIn(side, path) {
    const root = (0,python_files/* tableIn */.sV)(side, path, path.endsWith('pyproject.toml') ? ['tool', 'tox'] : []);
    const legacy = (0,values.at)(root, 'legacy_tox_ini');
    const table = typeof legacy === 'string' ? (0,python_files/* parseIni */.Ay)(legacy) : root;
    const sections = (0,values/* entriesOf */.Mc)(table).filter(([name]) => /^(testenv(:|$)|env_run_base$)/.test(name));
    const environments = new Map([
        ...sections.map(([name, section]) => [name.split(':')[1] ?? BASE, section]),
        ...(0,values/* entriesOf */.Mc)((0,values.at)(table, 'env')),
    ]);
    const core = (0,values.at)(table, 'tox') ?? (0,values.at)(table, 'tox:tox') ?? table;
    const listed = (0,python_files/* itemsOf */.S3)((0,values.at)(core, 'env_list') ?? (0,values.at)(core, 'envlist'), /[\s,]+/);
    return environments.size > 0 ? { path, listed, environments } : undefined;
}
function scriptsOf(side, { path, environments }, name, posargs) {
    const setting = (key) => (0,values.at)(environments.get(name), key) ?? (0,values.at)(environments.get(BASE), key);
    const titleOf = (key) => {
        const owner = (0,values.at)(environments.get(name), key) === undefined ? BASE : name;
        return owner === BASE ? (side.text(path).includes('[testenv]') ? '[testenv]' : 'env_run_base') : `${owner}]`;
    };
    const ignored = /^true$/i.test(String(setting('ignore_outcome')))
        ? [{ ...side.cite(path, 'ignore_outcome', titleOf('ignore_outcome'), 'ignore_outcome'), kind: 'tolerated' }]
        : [];
    const folder = (0,values/* stringsOf */.iw)(setting('change_dir') ?? setting('changedir'))[0] ?? '.';
    return linesOf(setting('commands')).map((line) => {
        const command = line.replace(FACTOR_CONDITION, '');
        const place = side.cite(path, line, titleOf('commands'), 'commands', line.slice(0, 20));
        const dash = command.startsWith('-') ? [{ ...place, text: 'a leading -', kind: 'tolerated' }] : [];
        const text = command
            .replace(/^-\s*/, '')
            .replace(/\{tox_?(inidir|root)\}/g, '.')
            .replace(/\{posargs(?::([^{}]*))?\}/g, (_all, fallback = '') => posargs.join(' ') || fallback)
            .replace(/\{(?!envpython)[^{}]*\}/g, '$SUBSTITUTION');
        const cwd = (0,gates_side/* inFolder */._z)(external_node_path_.posix.dirname(path), folder.includes('{') ? '.' : folder);
        return { ...place, name: `tox ${name}`, text, cwd, weaknesses: [...ignored, ...dash] };
    });
}
function linesOf(commands) {
    if (typeof commands === 'string')
        return (0,python_files/* itemsOf */.S3)(commands.replaceAll('\\\n', ' '), /\n/);
    const quoted = (word) => (/\s/.test(word) ? JSON.stringify(word) : word);
    const wordOf = (word) => typeof word === 'string' ? quoted(word) : `{posargs:${(0,values/* stringsOf */.iw)((0,values.at)(word, 'default')).map(quoted).join(' ')}}`;
    return (0,values/* listOf */.c3)(commands).map((command) => (0,values/* listOf */.c3)(command).map(wordOf).join(' '));
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/commands/follow.js







const CALL_READERS = [packageCalls, toxCalls, makeCalls, shellCalls];
const MAX_DEPTH = 8;
const MAX_COMMANDS = 50_000;
class Follower {
    side;
    commands = [];
    constructor(side) {
        this.side = side;
    }
    runsOf(script, caller) {
        if (this.commands.length > MAX_COMMANDS) {
            this.side.unreadable.add(script.path);
            return [];
        }
        const inherited = [...caller.weaknesses, ...(script.weaknesses ?? [])];
        const commands = commandsOf(script.text, script.mode ?? PLAIN_SHELL);
        const cite = (text, offset) => ({ path: script.path, line: script.line + offset, text });
        if (commands.every(({ words }) => isInert(words))) {
            const place = cite(script.text.trim().split('\n')[0] ?? '', 0);
            const weaknesses = [...inherited, { ...place, kind: 'disabled' }];
            const trail = [...caller.trail, place];
            return [
                {
                    ...caller,
                    script: script.name,
                    runner: 'nothing',
                    family: null,
                    args: [script.name],
                    cwd: script.cwd,
                    trail,
                    weaknesses,
                },
            ];
        }
        let { cwd } = script;
        return commands.flatMap(({ words, offset, weakness }) => {
            const place = cite(words.join(' '), offset);
            if (caller.trail.some(({ path, line, text }) => path === place.path && line === place.line && text === place.text)) {
                return [];
            }
            if (words[0] === 'cd')
                cwd = folderFrom(cwd, words[1] ?? '.', script.cwd, this.side);
            const own = weakness ? [{ ...cite(weakness.text, weakness.offset), kind: weakness.kind }] : [];
            const context = {
                ...caller,
                script: script.name,
                trail: [...caller.trail, place],
                weaknesses: [...inherited, ...own],
            };
            this.commands.push({ ...place, words });
            return this.runsOfCommand(unwrap(words), cwd, place, context);
        });
    }
    runsOfCommand(words, cwd, place, caller) {
        if (words.length === 0 || isInert(words))
            return [];
        const known = findRunner(words);
        if (known) {
            const { runner, args } = known;
            const flags = weakeningFlags(runner.name, args).map((flag) => ({ ...place, ...flag }));
            const weaknesses = [...caller.weaknesses, ...flags];
            return [{ ...caller, runner: runner.name, family: runner.family, args, cwd, weaknesses }];
        }
        const scripts = CALL_READERS.reduce((found, read) => found ?? read(words, cwd, this.side), undefined);
        if (!scripts && isUnrelated(words))
            return [];
        const named = saysItTests(words);
        const opaque = { ...caller, runner: named ? 'script' : 'unknown', family: null, args: words, cwd };
        if (!scripts?.length || caller.trail.length > MAX_DEPTH)
            return [opaque];
        const runs = scripts.flatMap((script) => this.runsOf(script.path ? script : { ...script, ...place, text: script.text }, caller));
        const isVague = runs.every(({ runner }) => runner === 'unknown');
        return named && isVague ? runs.map((run) => ({ ...run, runner: 'script' })) : runs;
    }
}
function folderFrom(cwd, target, start, side) {
    if ((0,commands_options/* isComputed */.YQ)(target) || /^[-/~]/.test(target))
        return start;
    const folder = (0,gates_side/* inFolder */._z)(cwd, target);
    const exists = folder === '.' || side.project.tree.paths.some((path) => path.startsWith(`${folder}/`));
    return exists ? folder : (0,gates_side/* inFolder */._z)(start, target);
}
function shellCalls(words, cwd, side) {
    const isShell = /^((ba|z)?sh|source|\.)$/.test(programOf(words));
    const start = isShell ? words.findIndex((word, index) => index > 0 && !word.startsWith('-')) : 0;
    const [file = '', ...args] = words.slice(start);
    const options = words.slice(1, start).join(' ');
    const modeOf = (flags) => ({ errexit: /(^| )-[a-z]*e/.test(flags), pipefail: false });
    if (isShell && /-[a-z]*c/.test(options))
        return [{ name: '', path: '', line: 0, text: file, cwd, mode: modeOf(options) }];
    const path = (0,gates_side/* inFolder */._z)(cwd, file);
    if (!side.has(path))
        return undefined;
    const text = side.read(path, String) ?? '';
    const shebang = /^#!.*\b(ba|z)?sh\b.*/.exec(text)?.[0];
    if (!isShell && !shebang && !path.endsWith('.sh'))
        return undefined;
    const filled = text.replace(/"?\$(@|\*|\{@\})"?/g, () => args.map((word) => JSON.stringify(word)).join(' '));
    const bare = filled.replace(/^(\s*)\$\{\w+\}(?=\w)/gm, '$1');
    return [{ name: path, path, line: 1, text: bare, cwd, mode: modeOf(`${options} ${shebang}`) }];
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/commands/thresholds.js

const OPTIONS = [
    [/./, /^--cov-fail-under$/, 'python'],
    [/\bdiff[-_]cover\b/, /^--fail-under$/, 'changed lines'],
    [/\bcargo\b/, /^--fail-under(?:-lines)?$/, 'rust'],
    [/\bcoverage\b/, /^--fail-under$/, 'python'],
    [/\b(nyc|c8)\b/, /^--(lines|statements|functions|branches)$/, 'javascript $1'],
    [/./, /^--coverage\.thresholds\.(lines|statements|functions|branches)$/, 'javascript $1'],
    [/./, /^--test-coverage-(lines|functions|branches)$/, 'javascript $1'],
];
function commandThresholds(words, { path, line }) {
    const command = words.join(' ');
    return (0,commands_options/* readArguments */.lR)(words, /under|lines|statements|functions|branches/).options.flatMap(({ name, value }) => {
        const known = OPTIONS.find(([tool, option]) => option.test(name) && tool.test(command));
        if (!known)
            return [];
        const measure = name.replace(known[1], known[2]);
        return [{ path, line, name, measure, scope: '', value: Number.parseFloat(value), overrides: true }];
    });
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./.build/tsc/evidence/gates/model.js
var model = __webpack_require__(22903);
;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/commands/workflows.js







const MAX_NESTING = 6;
const GUARD_ACTION = /(^|\/)(pr-test-guard|ptg)(-action)?(@|$)/i;
const RUNS_TESTS = /test|tox|nox|cypress|playwright|gradle|maven|cargo|tarpaulin|cibuildwheel|coverage-report/i;
const SERVES_TESTS = /setup|install|cache|upload|publish|reporter|summary|results?\b/i;
const COMMAND_INPUTS = ['run', 'command', 'script'];
function workflowRuns(follower) {
    return follower.side.find(files/* WORKFLOW */.Ep).flatMap((path) => {
        const workflow = follower.side.read(path, parseWorkflow);
        if (!workflow)
            return [];
        const on = (0,values.at)(workflow.value, 'on');
        const events = (0,values/* isTable */.bI)(on) ? Object.keys(on) : (0,values/* stringsOf */.iw)(on);
        if (events.length === 1 && events[0] === 'workflow_call')
            return [];
        const kind = triggerWeakness(events, (0,values.at)(on, 'push'));
        const place = { path, line: workflow.lineOf(['on']), text: `on: ${events.join(', ')}` };
        return jobRuns(follower, workflow, {
            origin: '',
            script: '',
            trail: [],
            weaknesses: kind ? [{ ...place, kind }] : [],
        });
    });
}
function triggerWeakness(events, push) {
    if (events.length === 0 || events.some((event) => /^(pull_request|merge_group|workflow_run)/.test(event)))
        return null;
    if (!events.includes('push'))
        return 'disabled';
    const branches = (0,values/* stringsOf */.iw)((0,values.at)(push, 'branches'));
    if (branches.length === 0)
        return (0,values.at)(push, 'tags') && !(0,values.at)(push, 'branches-ignore') ? 'disabled' : null;
    return branches.some((branch) => /^\*+$/.test(branch)) ? null : 'after-merge';
}
function parseWorkflow(text, path) {
    const lineCounter = new dist/* LineCounter */.HN();
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, merge: true, uniqueKeys: false });
    if (document.errors[0])
        throw document.errors[0];
    const lineOf = (keys) => {
        let node = document.contents;
        for (const key of keys) {
            const inner = (0,dist/* isMap */.jh)(node) || (0,dist/* isSeq */.oP)(node) ? node.get(key, true) : undefined;
            if (!inner)
                break;
            node = (0,dist/* isAlias */.Vj)(inner) ? inner.resolve(document) : inner;
        }
        const isBlock = (0,dist/* isScalar */.jn)(node) && node.type?.startsWith('BLOCK');
        return lineCounter.linePos(node?.range?.[0] ?? 0).line + (isBlock ? 1 : 0);
    };
    return { path, text, value: document.toJS(), lineOf };
}
function jobRuns(follower, workflow, caller) {
    return (0,values/* entriesOf */.Mc)((0,values.at)(workflow.value, 'jobs')).flatMap(([id, job]) => {
        const keys = ['jobs', id];
        const weaknesses = [...caller.weaknesses, ...switchesOf(workflow, keys, job)];
        const context = { ...caller, origin: `${caller.origin}${workflow.path}#${id} `, weaknesses };
        const uses = (0,values.at)(job, 'uses');
        if (typeof uses !== 'string') {
            const setting = (key) => (0,values.at)(job, 'defaults', 'run', key) ?? (0,values.at)(workflow.value, 'defaults', 'run', key);
            const isWindows = /windows/i.test(JSON.stringify((0,values.at)(job, 'runs-on') ?? ''));
            const defaults = {
                shell: setting('shell') ?? (isWindows ? 'pwsh' : undefined),
                folder: setting('working-directory'),
            };
            return stepRuns(follower, workflow, [...keys, 'steps'], (0,values.at)(job, 'steps'), defaults, context);
        }
        const inner = { ...context, trail: [...caller.trail, cite(workflow, [...keys, 'uses'], uses)] };
        const called = caller.trail.length < MAX_NESTING && follower.side.read((0,gates_side/* inFolder */._z)('.', uses), parseWorkflow);
        return called ? jobRuns(follower, called, inner) : [unknownRun(uses, inner)];
    });
}
function stepRuns(follower, workflow, keys, steps, defaults, caller) {
    return (0,values/* listOf */.c3)(steps).flatMap((step, index) => {
        const own = [...keys, index];
        const context = { ...caller, weaknesses: [...caller.weaknesses, ...switchesOf(workflow, own, step)] };
        const folder = (0,values/* stringsOf */.iw)((0,values.at)(step, 'working-directory') ?? (0,values.at)(step, 'with', 'working-directory') ?? defaults.folder)[0];
        const follow = (...field) => {
            const text = (0,values.at)(step, ...field);
            if (text === undefined || text === null)
                return [];
            const script = {
                ...cite(workflow, [...own, ...field], String(text)),
                name: String((0,values.at)(step, 'name') ?? index),
                cwd: folder === undefined || (0,commands_options/* isComputed */.YQ)(folder) ? '.' : (0,gates_side/* inFolder */._z)('.', folder),
                mode: modeOf((0,values.at)(step, 'shell') ?? defaults.shell),
            };
            return follower.runsOf(script, context).map((run) => withAddedOptions(run, workflow, own));
        };
        const uses = (0,values.at)(step, 'uses');
        if (typeof uses !== 'string')
            return follow('run');
        const inner = { ...context, trail: [...caller.trail, cite(workflow, [...own, 'uses'], uses.replace(/@.*/, ''))] };
        if (GUARD_ACTION.test(uses))
            return [guardRun(step, inner)];
        if (uses.startsWith('./') && caller.trail.length < MAX_NESTING) {
            const path = ['action.yml', 'action.yaml']
                .map((name) => (0,gates_side/* inFolder */._z)(uses, name))
                .find((each) => follower.side.has(each));
            const action = follower.side.read(path ?? '', parseWorkflow);
            const inside = (0,values.at)(action?.value, 'runs', 'steps');
            return action && inside
                ? stepRuns(follower, action, ['runs', 'steps'], inside, {}, inner)
                : [unknownRun(uses, inner)];
        }
        if (RUNS_TESTS.test(uses) && !SERVES_TESTS.test(uses))
            return [unknownRun(uses, inner)];
        return uses.startsWith('actions/') ? [] : COMMAND_INPUTS.flatMap((input) => follow('with', input));
    });
}
function withAddedOptions(run, workflow, step) {
    const valueAt = (keys) => keys.reduce((value, key) => (typeof key === 'number' ? (0,values/* listOf */.c3)(value)[key] : (0,values.at)(value, key)), workflow.value);
    const keys = [step, step.slice(0, 2), []].map((holder) => [...holder, 'env', 'PYTEST_ADDOPTS']).find(valueAt);
    if (run.runner !== 'pytest' || !keys)
        return run;
    const args = [...wordsOf(String(valueAt(keys))), ...run.args];
    return { ...run, args, trail: [...run.trail, cite(workflow, keys, (0,model/* leafOf */.eo)(run).text)] };
}
function guardRun(step, caller) {
    const args = (0,values/* entriesOf */.Mc)((0,values.at)(step, 'with')).map(([name, value]) => `--${name}=${value ?? ''}`);
    const judges = /^(check|verify)$/.test(String((0,values.at)(step, 'with', 'command') ?? 'check'));
    return {
        ...caller,
        runner: judges ? 'guard' : 'unknown',
        family: judges ? 'guard' : null,
        args: ['--config-from=base', ...args],
        cwd: '.',
    };
}
function unknownRun(uses, caller) {
    return { ...caller, runner: 'unknown', family: null, args: [uses.replace(/@.*/, '')], cwd: '.' };
}
function modeOf(shell) {
    if (typeof shell !== 'string' || shell === 'sh')
        return { errexit: true, pipefail: false };
    if (!shell.includes('{0}'))
        return { errexit: true, pipefail: true };
    return { errexit: / -[a-z]*e/.test(shell), pipefail: shell.includes('pipefail') };
}
function switchesOf(workflow, keys, holder) {
    const expression = (key) => String((0,values.at)(holder, key))
        .replace(/^\s*\$\{\{|\}\}\s*$/g, '')
        .trim();
    const weakness = (key, kind) => [
        { ...cite(workflow, [...keys, key], `${key}: ${expression(key)}`), kind },
    ];
    const condition = expression('if');
    const isNever = !condition.includes('||') && condition.split('&&').some((part) => /^(false|0|!true)$/i.test(part.trim()));
    const isJudgedLater = workflow.text.includes(`steps.${(0,values.at)(holder, 'id')}.outcome`);
    const mayFail = /^true$/i.test(expression('continue-on-error')) && !isJudgedLater;
    return [
        ...(isNever ? weakness('if', 'disabled') : []),
        ...(mayFail ? weakness('continue-on-error', 'tolerated') : []),
    ];
}
function cite(workflow, keys, text) {
    return { path: workflow.path, line: workflow.lineOf(keys), text };
}

// EXTERNAL MODULE: ./.build/tsc/model/facts.js
var model_facts = __webpack_require__(37574);
;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/settings/expression.js
function holds(expression, isTrue) {
    const tokens = expression.slice(0, 2000).match(/[()]|[^\s()]+/g) ?? [];
    let position = 0;
    const take = (token) => {
        const found = tokens[position] === token;
        if (found)
            position++;
        return found;
    };
    const term = () => {
        if (take('not'))
            return !term();
        if (!take('('))
            return isTrue(tokens[position++] ?? '');
        const value = either();
        take(')');
        return value;
    };
    const both = () => {
        let value = term();
        while (take('and'))
            value = term() && value;
        return value;
    };
    const either = () => {
        let value = both();
        while (take('or'))
            value = both() || value;
        return value;
    };
    return tokens.length === 0 || either();
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/settings/pytest.js











const pytest_FILES = ['pytest.toml', '.pytest.toml', 'pytest.ini', '.pytest.ini', 'pyproject.toml', 'tox.ini', 'setup.cfg'];
const pytest_TAKES_VALUE = /^(-[ckmnopW]|--(ignore|ignore-glob|deselect|override-ini|config-file|rootdir|confcutdir|basetemp|cov|cov-[\w-]*(config|report|under)|junit-?xml|tb|maxfail|durations|timeout|dist))$/;
function pytestTable(side, path) {
    return (0,python_files/* tableIn */.sV)(side, path, ['tool', 'pytest', 'ini_options'], ['tool', 'pytest'], ['tool:pytest'], ['pytest']);
}
function addedOptions(table) {
    const options = table?.addopts;
    return typeof options === 'string' ? wordsOf(options.replaceAll('\n', ' ')) : (0,values/* stringsOf */.iw)(options);
}
function pytestSettings(run, side) {
    const typed = (0,commands_options/* readArguments */.lR)(run.args, pytest_TAKES_VALUE);
    const near = (0,gates_side/* foldersUp */.TS)(run.cwd).flatMap((folder) => pytest_FILES.map((name) => (0,gates_side/* inFolder */._z)(folder, name)));
    const named = (0,commands_options/* valuesOf */.sm)(typed, '-c', '--config-file').map((name) => (0,gates_side/* inFolder */._z)(run.cwd, name));
    const path = named[0] ?? near.find((each) => pytestTable(side, each)) ?? (0,gates_side/* inFolder */._z)(run.cwd, 'pytest.ini');
    const overrides = (0,commands_options/* valuesOf */.sm)(typed, '-o', '--override-ini').map((text) => text.split(/=(.*)/));
    const table = { ...pytestTable(side, path), ...Object.fromEntries(overrides) };
    const root = external_node_path_.posix.dirname(path);
    const added = (0,commands_options/* readArguments */.lR)(addedOptions(table), pytest_TAKES_VALUE);
    const listed = (key) => (0,python_files/* itemsOf */.S3)(table[key], /\s+/);
    const setting = (key, items = listed(key)) => side.cite(path, `${key} = ${items.join(' ')}`, key, items[0] ?? '');
    const given = [...added.positionals, ...typed.positionals];
    const targets = given.map((word) => (0,gates_side/* inFolder */._z)(run.cwd, word)).filter((target) => exists(side, target));
    const options = [
        ...added.options.map((option) => ({ option, place: side.cite(path, '', 'addopts', option.name, option.value) })),
        ...typed.options.map((option) => ({ option, place: (0,model/* leafOf */.eo)(run) })),
    ].map(({ option, place }) => ({ ...place, ...option, text: `${option.name} ${option.value}` }));
    const ignoring = (place, matches) => ({
        ...place,
        keepsFile: (file) => {
            const start = targets.find((target) => (0,gates_side/* isWithin */.UO)(fileOf(target), file));
            return !(0,gates_side/* foldersUp */.TS)(file).some((each) => matches(each) && !(start && (0,gates_side/* isWithin */.UO)(each, fileOf(start))));
        },
    });
    const selectors = [];
    if (targets.length > 0)
        selectors.push(targeting({ ...(0,model/* leafOf */.eo)(run), text: given.join(' ') }, targets));
    else if (given.length === 0 && root === run.cwd) {
        const paths = listed('testpaths').map((each) => (0,gates_side/* inFolder */._z)(root, each));
        if (paths.some((each) => exists(side, each)))
            selectors.push(targeting(setting('testpaths'), paths));
    }
    for (const option of options.filter(({ value }) => !(0,commands_options/* isComputed */.YQ)(value))) {
        const { name, value } = option;
        const isLast = options.findLast((other) => other.name === name) === option;
        const located = (0,gates_side/* inFolder */._z)(run.cwd, value);
        if (name === '--ignore')
            selectors.push(ignoring(option, (each) => each === located));
        if (name === '--ignore-glob')
            selectors.push(ignoring(option, (each) => matchesGlob(located, each)));
        if (name === '--deselect' && value)
            selectors.push({ ...option, keepsTest: (test) => !(0,model_facts/* testId */.ec)(test).startsWith((0,gates_side/* inFolder */._z)(root, value)) });
        if (name === '-k' && isLast)
            selectors.push({ ...option, keepsTest: (test) => hasKeywords(value, test, side) });
        if (name === '-m' && isLast)
            selectors.push({ ...option, keepsTest: (test) => hasMarks(value, test, side) });
    }
    for (const pattern of listed('norecursedirs')) {
        const matches = (each) => pattern.includes('/')
            ? matchesGlob(`*/${pattern}`, each)
            : each !== '.' && (0,python_files/* fnmatch */.i3)(pattern, external_node_path_.posix.basename(each));
        selectors.push(ignoring(setting('norecursedirs', [pattern]), matches));
    }
    const filePatterns = listed('python_files');
    if (filePatterns.length > 0) {
        const keepsFile = (file) => targets.includes(file) || filePatterns.some((pattern) => matchesGlob(`*/${pattern}`, file));
        selectors.push({ ...setting('python_files'), keepsFile });
    }
    for (const conftest of side.find(files/* CONFTEST */.xR)) {
        for (const { place, pattern } of side.read(conftest, collectIgnores) ?? []) {
            selectors.push(ignoring(place, (each) => matchesGlob(pattern, each)));
        }
    }
    const weaknesses = weakeningFlags('pytest', addedOptions(table)).map(({ kind, text }) => ({
        ...side.cite(path, text, 'addopts', text),
        kind,
    }));
    return { selection: [selectors], weaknesses };
}
function fileOf(target) {
    return target.split('::')[0] ?? target;
}
function matchesGlob(pattern, path) {
    return (0,python_files/* fnmatch */.i3)(pattern, path) || (0,python_files/* fnmatch */.i3)(pattern, `/${path}`);
}
function covers(target, file) {
    return (0,gates_side/* foldersUp */.TS)(file).some((each) => (0,python_files/* fnmatch */.i3)(fileOf(target), each));
}
function exists(side, target) {
    return side.has(fileOf(target)) || side.find(PYTHON_FILE).some((path) => covers(target, path));
}
const PYTHON_FILE = /\.py$/;
function targeting(place, targets) {
    const keepsFile = (file) => targets.some((target) => covers(target, file));
    if (!targets.some((target) => target.includes('::')))
        return { ...place, keepsFile };
    const names = (target, test) => target.includes('::')
        ? `${(0,model_facts/* testId */.ec)(test)}::`.startsWith(`${target.replace(/\[.*/, '')}::`)
        : covers(target, test.path);
    return { ...place, keepsFile, keepsTest: (test) => targets.some((target) => names(target, test)) };
}
function collectIgnores(text, path) {
    const statements = text
        .replace(/#.*/g, '')
        .matchAll(/^collect_ignore(?:_glob)?\b[^[(\n]*(?:\[[^\n]*\] *= *)?[[(]([^\])]*)[\])]+(.*)/gm);
    return [...statements].flatMap(({ 0: statement, 1: items = '', input, index }) => {
        if (/\b(if|for)\b/.test(statement.replace(/(["']).*?\1/g, '')))
            return [];
        return [...items.matchAll(/(["'])(.+?)\1/g)].map(([quoted, , name = '']) => ({
            place: {
                path,
                text: `collect_ignore ${name}`,
                line: input.slice(0, input.indexOf(quoted, index)).split('\n').length,
            },
            pattern: (0,gates_side/* inFolder */._z)(external_node_path_.posix.dirname(path), name),
        }));
    });
}
function marksOf(test, side) {
    const headers = [test, test.owner, test.owner?.owner].map((each) => each?.text.split(/^\s*(?:async )?def /m)[0] ?? '');
    const text = [...headers, ...(side.read(test.path, fileMarks) ?? [])].join('\n');
    return [...text.matchAll(/\bmark\.(\w+)/g)].map(([, name]) => name ?? '');
}
function fileMarks(text) {
    return text.match(/^pytestmark\b.*(\n[ \t].*)*/gm) ?? [];
}
function hasKeywords(expression, test, side) {
    const keywords = [...test.path.split('/'), ...(0,model_facts/* namePath */.zf)(test), ...marksOf(test, side)].join(' ').toLowerCase();
    const has = (word) => keywords.includes(word.toLowerCase());
    return holds(expression, has) || (keywords.includes('parametrize') && holds(expression, () => true));
}
function hasMarks(expression, test, side) {
    const marks = marksOf(test, side);
    const addsMarks = side.find(files/* CONFTEST */.xR).some((path) => side.read(path, marksTestsItself));
    return holds(expression, (word) => marks.includes(word)) || (addsMarks && holds(expression, () => true));
}
function marksTestsItself(text) {
    return text.includes('.add_marker(');
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/settings/coverage-py.js






function pythonCoverage(side, path) {
    const section = (name) => (0,python_files/* tableIn */.sV)(side, path, ['tool', 'coverage', name], [`coverage:${name}`], [path.includes('.coveragerc') ? name : '']) ??
        {};
    const { fail_under: limit } = section('report');
    const own = { measure: 'python', scope: '', name: 'fail_under', value: (0,values/* numberOf */.rl)(limit) };
    const patterns = ['run', 'report'].flatMap((name) => (0,python_files/* itemsOf */.S3)(section(name).omit, /[\n,]/));
    return {
        thresholds: [
            ...(limit === undefined ? [] : [{ ...side.cite(path, '', 'fail_under'), ...own }]),
            ...commandThresholds(['pytest', ...addedOptions(pytestTable(side, path))], side.cite(path, '', '--cov-fail-under')),
        ],
        omissions: patterns.map((pattern) => ({
            ...side.cite(path, `omit = ${pattern}`, 'omit', pattern),
            matches: (file) => (0,python_files/* fnmatch */.i3)((0,gates_side/* inFolder */._z)(external_node_path_.posix.dirname(path), pattern), file) ||
                (pattern.startsWith('*') && (0,python_files/* fnmatch */.i3)(pattern, `/${file}`)),
        })),
    };
}

// EXTERNAL MODULE: ./.build/tsc/evidence/gates/settings/javascript-shared.js
var javascript_shared = __webpack_require__(73485);
;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/settings/coverage-services.js



function parseSettings(text, path) {
    return path.endsWith('.json') ? (0,values/* parseJson */.qF)(text) : (0,dist/* parse */.qg)(text, { logLevel: 'error', uniqueKeys: false });
}
function istanbulCoverage(side, path) {
    const settings = side.read(path, parseSettings);
    const key = path.endsWith('package.json') ? (['nyc', 'c8'].find((name) => (0,values.at)(settings, name)) ?? 'nyc') : null;
    const table = key ? (0,values.at)(settings, key) : settings;
    const landmark = key ? `"${key}": {` : '';
    const isChecked = ((0,values.at)(table, 'check-coverage') ?? (0,values.at)(table, 'checkCoverage')) !== false;
    return {
        thresholds: isChecked ? (0,javascript_shared/* metricThresholds */.xu)(side, path, table, '', landmark) : [],
        omissions: (0,javascript_shared/* globOmissions */.F3)(side, path, (0,values.at)(table, 'exclude'), landmark, 'exclude'),
    };
}
function codecovCoverage(side, path) {
    const settings = side.read(path, parseSettings);
    const statuses = ['project', 'patch'].flatMap((kind) => (0,values/* entriesOf */.Mc)((0,values.at)(settings, 'coverage', 'status', kind)).map(([name, status]) => ({ kind, name, status })));
    return {
        thresholds: statuses
            .filter(({ status }) => (0,values.at)(status, 'target') !== undefined && (0,values.at)(status, 'informational') !== true)
            .map(({ kind, name, status }) => ({
            ...side.cite(path, '', `${kind}:`, name, 'target'),
            measure: `codecov ${kind}`,
            scope: '',
            name: `${kind}.${name}.target`,
            value: (0,values/* numberOf */.rl)((0,values.at)(status, 'target')),
        })),
        omissions: (0,javascript_shared/* globOmissions */.F3)(side, path, (0,values.at)(settings, 'ignore'), 'ignore'),
    };
}

// EXTERNAL MODULE: ./.build/tsc/model/print.js
var print = __webpack_require__(69010);
// EXTERNAL MODULE: ./.build/tsc/model/walk.js
var walk = __webpack_require__(76716);
;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/settings/javascript-files.js




const PASSES_THROUGH = /^(define\w*|create\w*Config|freeze)$/;
const RUNNER_DEFAULTS = /^(configDefaults|coverageConfigDefaults|defaults)\.\w*(xclude|Ignore)\w*$|^defaultExclude$/;
const MAX_STEPS = 20_000;
function exportedSettings(text, path, side) {
    if (path.endsWith('.json'))
        return (0,values/* parseJson */.qF)(text);
    const facts = side.project.facts(path);
    if (!facts || facts.problem)
        throw new SyntaxError(path);
    const evaluate = evaluator(facts);
    const exported = Object.fromEntries((facts.exports() ?? []).map((each) => [
        each.exported === '*' ? values/* COMPUTED */.g0 : each.exported,
        each.kind === 'local' ? evaluate({ kind: 'name', name: each.local, line: 1 }) : values/* COMPUTED */.g0,
    ]));
    return exported[model_facts/* DEFAULT_EXPORT */.D9] ?? (Object.keys(exported).length > 0 ? exported : values/* COMPUTED */.g0);
}
function evaluator(facts) {
    let budget = MAX_STEPS;
    const entered = new Set();
    const resultOf = (steps) => {
        const last = steps.at(-1);
        const isPlain = (last?.kind === 'return' || last?.kind === 'assign') && !steps.some(({ kind }) => kind === 'branch');
        return isPlain && last.value ? evaluate(last.value) : values/* COMPUTED */.g0;
    };
    const named = (name) => {
        const definition = facts.definitions.find((each) => each.owner === null && each.name === name);
        if (!definition || entered.has(name))
            return values/* COMPUTED */.g0;
        entered.add(name);
        const value = resultOf(definition.detail().body);
        entered.delete(name);
        return value;
    };
    const evaluate = (expr) => {
        if (--budget < 0)
            return values/* COMPUTED */.g0;
        if ((expr.kind === 'name' || expr.kind === 'member') && RUNNER_DEFAULTS.test((0,print/* printExpr */.fK)(expr)))
            return [];
        switch (expr.kind) {
            case 'literal':
                return expr.type === 'boolean' ? expr.value === 'true' : expr.type === 'null' ? undefined : expr.value;
            case 'name':
                return named(expr.name);
            case 'list':
                return expr.items.flatMap(evaluate);
            case 'function':
                return resultOf(expr.body);
            case 'operation':
                return expr.operator === 'spread' && expr.operands[0] ? evaluate(expr.operands[0]) : values/* COMPUTED */.g0;
            case 'map':
                return expr.entries
                    .map(({ key, value }) => {
                    const name = key && evaluate(key);
                    return name === null ? evaluate(value) : typeof name === 'string' ? { [name]: evaluate(value) } : values/* COMPUTED */.g0;
                })
                    .reduce((table, part) => Object.assign(table, (0,values/* isTable */.bI)(part) ? part : { [values/* COMPUTED */.g0]: true }), {});
            case 'call': {
                const args = expr.args.map(({ value }) => evaluate(value));
                if ((0,walk/* lastName */.UK)(expr) === 'mergeConfig')
                    return merged(args[0], args[1]);
                return PASSES_THROUGH.test((0,walk/* lastName */.UK)(expr)) && args.length === 1 ? args[0] : values/* COMPUTED */.g0;
            }
            default:
                return values/* COMPUTED */.g0;
        }
    };
    return evaluate;
}
function merged(under, over) {
    if (Array.isArray(over))
        return under === undefined ? over : [under, over].flat();
    if (!(0,values/* isTable */.bI)(over) || under === undefined)
        return over;
    const table = (0,values/* isTable */.bI)(under) ? { ...under } : { [values/* COMPUTED */.g0]: true };
    for (const [key, value] of Object.entries(over))
        table[key] = merged((0,values/* isTable */.bI)(under) ? under[key] : under, value);
    return table;
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/settings/jest.js







const jest_FILES = [
    ...['js', 'ts', 'mjs', 'cjs', 'mts', 'cts', 'json'].map((type) => `jest.config.${type}`),
    'package.json',
];
const jest_TAKES_VALUE = /^(-[ctw]|--(config|env|testEnvironment|test(Name|Path)\w+|maxWorkers|max-workers|reporters?|coverage[A-Z]\w+|shard|selectProjects|projects|rootDir|outputFile|testTimeout|cacheDirectory|changedSince))$/;
function jestTable(side, path) {
    const settings = side.read(path, exportedSettings);
    return path.endsWith('package.json') ? (0,values.at)(settings, 'jest') : settings;
}
function jestSettings(run, side) {
    const parsed = (0,commands_options/* readArguments */.lR)(run.args, jest_TAKES_VALUE);
    const near = (0,gates_side/* foldersUp */.TS)(run.cwd).flatMap((folder) => jest_FILES.map((name) => (0,gates_side/* inFolder */._z)(folder, name)));
    const named = (0,commands_options/* valuesOf */.sm)(parsed, '-c', '--config').map((name) => (0,gates_side/* inFolder */._z)(run.cwd, name));
    const path = named[0] ?? near.find((each) => jestTable(side, each) !== undefined) ?? (0,gates_side/* inFolder */._z)(run.cwd, 'package.json');
    const table = jestTable(side, path);
    const ignored = (0,commands_options/* valuesOf */.sm)(parsed, '--testPathIgnorePatterns');
    const patterns = ignored.length > 0 ? [] : [...parsed.positionals, ...(0,commands_options/* valuesOf */.sm)(parsed, '--testPathPattern', '--testPathPatterns')];
    const typed = [
        ...(0,javascript_shared/* fileFilter */.Lt)(run, patterns, (word, file) => (0,values/* regexOf */.jB)(word.replace(/^\.\//, ''), 'i')?.test(`/${file}`) ?? true),
        ...(0,javascript_shared/* titleFilter */.bi)(run, parsed),
        ...ignored.map((source) => ({
            ...(0,model/* leafOf */.eo)(run),
            text: `--testPathIgnorePatterns ${source}`,
            keepsFile: (file) => !matchesPath(run.cwd, source, file),
        })),
    ];
    const projects = (0,values/* listOf */.c3)((0,values.at)(table, 'projects')).filter((project) => project !== values/* COMPUTED */.g0);
    const groups = projects.length > 0 ? projects : [table];
    return {
        selection: groups.map((group) => [...typed, ...selectorsOf(side, path, group)]),
        isOpaque: table === values/* COMPUTED */.g0,
        weaknesses: (0,javascript_shared/* passesEmpty */.dM)(side, path, table),
    };
}
function rootOf(path, table) {
    return (0,gates_side/* inFolder */._z)(external_node_path_.posix.dirname(path), (0,values/* stringsOf */.iw)((0,values.at)(table, 'rootDir'))[0]?.replace('<rootDir>', '.') ?? '.');
}
function matchesPath(root, source, file) {
    return (0,values/* regexOf */.jB)(source.replace('<rootDir>', root === '.' ? '^' : `^/${root}`))?.test(`/${file}`) ?? false;
}
function selectorsOf(side, path, table) {
    const root = rootOf(path, table);
    const including = (key, keeps) => {
        const items = (0,values/* allStringsOf */.jq)((0,values.at)(table, key));
        return items ? [{ ...side.cite(path, `${key}: ${items.join(', ')}`, key), keepsFile: keeps(items) }] : [];
    };
    return [
        ...['testPathIgnorePatterns', 'modulePathIgnorePatterns'].flatMap((key) => (0,values/* stringsOf */.iw)((0,values.at)(table, key)).map((source) => ({
            ...side.cite(path, `${key}: ${source}`, key, source),
            keepsFile: (file) => !matchesPath(root, source, file),
        }))),
        ...including('testMatch', (globs) => (0,javascript_shared/* globsIn */.Lu)(root, globs)),
        ...including('testRegex', (sources) => (file) => sources.some((source) => (0,values/* regexOf */.jB)(source)?.test(`/${file}`) ?? true)),
        ...including('roots', (roots) => (file) => roots.some((each) => (0,gates_side/* isWithin */.UO)((0,gates_side/* inFolder */._z)(root, each.replace('<rootDir>', '.')), file))),
    ];
}
function jestCoverage(side, path) {
    const table = jestTable(side, path);
    const limits = (0,values.at)(table, 'coverageThreshold');
    const scopes = (0,values/* isTable */.bI)(limits) ? (0,values/* entriesOf */.Mc)(limits) : [['global', limits]];
    const subtracted = (0,values/* stringsOf */.iw)((0,values.at)(table, 'collectCoverageFrom')).filter((glob) => glob.startsWith('!'));
    const key = 'coveragePathIgnorePatterns';
    return {
        thresholds: scopes.flatMap(([scope, metrics]) => (0,javascript_shared/* metricThresholds */.xu)(side, path, metrics, scope === 'global' ? '' : scope, 'coverageThreshold')),
        omissions: [
            ...(0,javascript_shared/* globOmissions */.F3)(side, path, subtracted.map((glob) => glob.slice(1)), 'collectCoverageFrom'),
            ...(0,values/* stringsOf */.iw)((0,values.at)(table, key)).map((source) => ({
                ...side.cite(path, `${key}: ${source}`, key, source),
                matches: (file) => (0,gates_side/* isWithin */.UO)(external_node_path_.posix.dirname(path), file) && matchesPath(rootOf(path, table), source, file),
            })),
        ],
    };
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/settings/vitest.js








const vitest_FILES = ['vitest', 'vite'].flatMap((tool) => ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((type) => `${tool}.config.${type}`));
const WORKSPACE = /(^|\/)vitest\.(workspace|projects)\.\w+$/;
const vitest_TAKES_VALUE = /^(-[crt]|--(config|root|dir|exclude|project|reporter|pool|environment|mode|shard|retry|bail|changed|testNamePattern|outputFile.*|(max|min)Workers|\w+Timeout|\w+\.[\w.]+))$/;
function vitestSettings(run, side) {
    const parsed = (0,commands_options/* readArguments */.lR)(run.args, vitest_TAKES_VALUE);
    const root = (0,gates_side/* inFolder */._z)(run.cwd, (0,commands_options/* valuesOf */.sm)(parsed, '-r', '--root')[0] ?? '.');
    const named = (0,commands_options/* valuesOf */.sm)(parsed, '-c', '--config').map((name) => (0,gates_side/* inFolder */._z)(root, name));
    const path = named[0] ?? (0,gates_side/* foldersUp */.TS)(root).flatMap((folder) => configIn(side, folder))[0] ?? (0,gates_side/* inFolder */._z)(root, 'vitest.config.ts');
    const settings = side.read(path, exportedSettings);
    const folders = [...(0,commands_options/* valuesOf */.sm)(parsed, '--dir'), ...(0,commands_options/* valuesOf */.sm)(parsed, '-r', '--root')].slice(0, 1);
    const typed = [
        ...(0,javascript_shared/* fileFilter */.Lt)(run, parsed.positionals.filter((word) => !/^(run|watch|dev)$/.test(word)), (word, file) => `/${file}`.toLowerCase().includes(word.replace(/^\.\/|:\d+$|\*.*/g, '').toLowerCase())),
        ...(0,javascript_shared/* fileFilter */.Lt)(run, folders, (folder, file) => (0,gates_side/* isWithin */.UO)((0,gates_side/* inFolder */._z)(run.cwd, folder), file)),
        ...(0,javascript_shared/* titleFilter */.bi)(run, parsed),
        ...(0,commands_options/* valuesOf */.sm)(parsed, '--exclude').map((glob) => ({
            ...(0,model/* leafOf */.eo)(run),
            text: `--exclude ${glob}`,
            keepsFile: not((0,javascript_shared/* globIn */.wh)(root, glob)),
        })),
    ];
    const isWorkspace = side.find(WORKSPACE).some((file) => external_node_path_.posix.dirname(file) === root);
    return {
        selection: (isWorkspace ? [[]] : projectsOf(side, path, root, settings)).map((group) => [...typed, ...group]),
        isOpaque: (0,values.at)(settings, 'test') === values/* COMPUTED */.g0,
        weaknesses: (0,javascript_shared/* passesEmpty */.dM)(side, path, (0,values.at)(settings, 'test')),
    };
}
function not(matches) {
    return (path) => !matches(path);
}
function configIn(side, folder) {
    return vitest_FILES.map((name) => (0,gates_side/* inFolder */._z)(folder, name)).filter((path) => side.has(path));
}
function projectsOf(side, path, root, settings) {
    const listed = ['projects', 'workspace'].map((key) => (0,values/* entriesOf */.Mc)((0,values.at)(settings, 'test')).find(([name]) => name === key)?.[1]);
    const projects = (0,values/* listOf */.c3)(listed[0] ?? listed[1]);
    if (projects.length === 0)
        return [vitest_selectorsOf(side, path, root, settings)];
    return projects.flatMap((project) => {
        if ((0,values/* isTable */.bI)(project)) {
            const inherited = project.extends === true ? vitest_selectorsOf(side, path, root, settings, ['exclude']) : [];
            return [[...inherited, ...vitest_selectorsOf(side, path, root, project)]];
        }
        if (typeof project !== 'string')
            return [[]];
        const matches = (0,javascript_shared/* globIn */.wh)(root, project);
        const configs = side.find(files/* VITEST_CONFIG */.Zb).filter((file) => file !== path && matches(file));
        const folders = configs.map(external_node_path_.posix.dirname);
        const within = (keepsFile) => ({
            ...side.cite(path, `projects: ${project}`, project),
            keepsFile,
        });
        return [
            [within((file) => matches(file) && !folders.some((folder) => (0,gates_side/* isWithin */.UO)(folder, file)))],
            ...configs.map((config) => [
                within((file) => (0,gates_side/* isWithin */.UO)(external_node_path_.posix.dirname(config), file)),
                ...vitest_selectorsOf(side, config, external_node_path_.posix.dirname(config), side.read(config, exportedSettings)),
            ]),
        ];
    });
}
function vitest_selectorsOf(side, path, start, settings, keys = ['include', 'exclude']) {
    const test = (0,values.at)(settings, 'test');
    const folders = [(0,values/* entriesOf */.Mc)(settings), (0,values/* entriesOf */.Mc)(test)].flat().filter(([key]) => key === 'root' || key === 'dir');
    if (folders.some(([, folder]) => typeof folder !== 'string'))
        return [];
    const root = folders.reduce((folder, [, inner]) => (0,gates_side/* inFolder */._z)(folder, String(inner)), start);
    const included = keys.includes('include') ? (0,values/* allStringsOf */.jq)((0,values.at)(test, 'include')) : null;
    return [
        ...(included
            ? [
                {
                    ...side.cite(path, `include: ${included.join(', ')}`, 'test', 'include'),
                    keepsFile: (0,javascript_shared/* globsIn */.Lu)(root, included),
                },
            ]
            : []),
        ...(0,values/* stringsOf */.iw)((0,values.at)(test, 'exclude'))
            .filter((glob) => !glob.startsWith('!'))
            .map((glob) => ({ ...side.cite(path, `exclude: ${glob}`, 'exclude', glob), keepsFile: not((0,javascript_shared/* globIn */.wh)(root, glob)) })),
    ];
}
function vitestCoverage(side, path) {
    const coverage = (0,values.at)(side.read(path, exportedSettings), 'test', 'coverage');
    const limits = (0,values.at)(coverage, 'thresholds') ?? coverage;
    const global = (0,values.at)(limits, '100') === true ? Object.fromEntries(javascript_shared/* METRICS */.Cb.map((metric) => [metric, 100])) : limits;
    const scopes = limits === coverage ? [] : (0,values/* entriesOf */.Mc)(limits).filter(([, value]) => (0,values/* isTable */.bI)(value) || value === values/* COMPUTED */.g0);
    return {
        thresholds: [['', global], ...scopes.filter(([scope]) => /[/*.]/.test(scope))].flatMap(([scope, metrics]) => (0,javascript_shared/* metricThresholds */.xu)(side, path, metrics, scope, 'coverage')),
        omissions: (0,javascript_shared/* globOmissions */.F3)(side, path, (0,values.at)(coverage, 'exclude'), 'coverage', 'exclude'),
    };
}

;// CONCATENATED MODULE: ./.build/tsc/evidence/gates/gates.js














const RUN_READERS = {
    pytest: pytestSettings,
    jest: jestSettings,
    vitest: vitestSettings,
    mocha: javascript_shared/* pathSettings */.jG,
    node: javascript_shared/* pathSettings */.jG,
    javascript: javascript_shared/* pathSettings */.jG,
};
const COVERAGE_READERS = [
    [files/* PYTHON_SETTINGS */.TJ, pythonCoverage],
    [files/* JEST_CONFIG */.aV, jestCoverage],
    [files/* PACKAGE */.Hy, jestCoverage],
    [files/* VITEST_CONFIG */.Zb, vitestCoverage],
    [files/* ISTANBUL_CONFIG */.SX, istanbulCoverage],
    [files/* PACKAGE */.Hy, istanbulCoverage],
    [files/* CODECOV_CONFIG */.Vb, codecovCoverage],
];
async function openSide(project) {
    const side = new gates_side/* Side */.mn(project);
    project.tree.preload([...files/* SETTINGS */.yy, files/* CONFTEST */.xR].flatMap((kind) => side.find(kind)));
    await project.loadLanguages([...side.find(files/* JEST_CONFIG */.aV), ...side.find(files/* VITEST_CONFIG */.Zb)]);
    return side;
}
function configuredRunners(side) {
    const bare = (runner, family, cwd) => ({
        runner,
        family,
        cwd,
        args: [],
        origin: `${runner} ${cwd}`,
        script: '',
        trail: [],
        weaknesses: [],
    });
    const folders = (paths) => paths.map((path) => external_node_path_.posix.dirname(path));
    const isMain = (path) => /(^|\/)(package\.json|\w+\.config\.\w+)$/.test(path);
    const pytest = folders(side.find(files/* PYTHON_SETTINGS */.TJ).filter((path) => pytestTable(side, path)));
    const jest = [...side.find(files/* JEST_CONFIG */.aV), ...side.find(files/* PACKAGE */.Hy)].filter((path) => isMain(path) && jestTable(side, path));
    const vitest = side
        .find(files/* VITEST_CONFIG */.Zb)
        .filter((path) => isMain(path) && /vitest|\btest:/.test(path + side.text(path)));
    return [
        ...(pytest.length === 0 && side.find(files/* CONFTEST */.xR).length > 0 ? ['.'] : pytest).map((cwd) => bare('pytest', 'python', cwd)),
        ...folders(jest).map((cwd) => bare('jest', 'javascript', cwd)),
        ...folders(vitest).map((cwd) => bare('vitest', 'javascript', cwd)),
    ];
}
function readGates(side, configured) {
    const follower = new Follower(side);
    const withSettings = (run) => {
        const settings = RUN_READERS[run.runner]?.(run, side);
        return {
            ...run,
            selection: [[]],
            ...settings,
            weaknesses: [...run.weaknesses, ...(settings?.weaknesses ?? [])],
        };
    };
    const start = (script) => follower.runsOf(script, { origin: `${script.path} ${script.name}`, script: '', trail: [], weaknesses: [] });
    const workflows = workflowRuns(follower).map(withSettings);
    const scripts = [...testScripts(side), ...toxScripts(side)].flatMap(start).map(withSettings);
    const coverage = COVERAGE_READERS.flatMap(([kind, read]) => side.find(kind).map((path) => read(side, path)));
    return {
        side,
        workflows,
        scripts,
        bare: [...new Map(configured.map((run) => [run.origin, run])).values()].map(withSettings),
        thresholds: [
            ...coverage.flatMap(({ thresholds }) => thresholds),
            ...follower.commands.flatMap((command) => commandThresholds(command.words, command)),
        ],
        omissions: coverage.flatMap(({ omissions }) => omissions),
    };
}


/***/ }),

/***/ 22903:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eo: () => (/* binding */ leafOf),
/* harmony export */   w8: () => (/* binding */ isTestRun),
/* harmony export */   x5: () => (/* binding */ isEnforced)
/* harmony export */ });
function isEnforced(run) {
    return !run.weaknesses.some(({ kind }) => kind === 'tolerated' || kind === 'disabled');
}
function isTestRun(run) {
    return run.runner !== 'unknown' && run.runner !== 'nothing';
}
function leafOf(run) {
    return run.trail.at(-1) ?? { path: run.cwd, line: 1, text: run.runner };
}


/***/ }),

/***/ 73485:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ METRICS),
/* harmony export */   F3: () => (/* binding */ globOmissions),
/* harmony export */   Lt: () => (/* binding */ fileFilter),
/* harmony export */   Lu: () => (/* binding */ globsIn),
/* harmony export */   bi: () => (/* binding */ titleFilter),
/* harmony export */   dM: () => (/* binding */ passesEmpty),
/* harmony export */   jG: () => (/* binding */ pathSettings),
/* harmony export */   wh: () => (/* binding */ globIn),
/* harmony export */   xu: () => (/* binding */ metricThresholds)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90100);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37574);
/* harmony import */ var _commands_options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54091);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22903);
/* harmony import */ var _side_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32623);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49538);







const METRICS = ['lines', 'statements', 'functions', 'branches'];
function globIn(folder, glob) {
    const pattern = (0,_side_js__WEBPACK_IMPORTED_MODULE_2__/* .inFolder */ ._z)(folder, glob.replace('<rootDir>', '.'));
    const grouped = pattern.replace(/(?<![?*+@!])\(/g, '@(');
    const matchers = [...new Set([pattern, grouped, `${pattern}/**`])].map((each) => new minimatch__WEBPACK_IMPORTED_MODULE_1__/* .Minimatch */ .VR(each, { dot: true }));
    return (path) => matchers.some((matcher) => matcher.match(path));
}
function globsIn(folder, globs) {
    const adding = globs.filter((glob) => !glob.startsWith('!')).map((glob) => globIn(folder, glob));
    const subtracting = globs.filter((glob) => glob.startsWith('!')).map((glob) => globIn(folder, glob.slice(1)));
    return (path) => adding.some((matches) => matches(path)) && !subtracting.some((matches) => matches(path));
}
function fileFilter(run, words, matches) {
    if (words.length === 0 || words.some(_commands_options_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ))
        return [];
    return [{ ...(0,_model_js__WEBPACK_IMPORTED_MODULE_5__/* .leafOf */ .eo)(run), text: words.join(' '), keepsFile: (path) => words.some((word) => matches(word, path)) }];
}
function titleFilter(run, parsed) {
    const source = (0,_commands_options_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesOf */ .sm)(parsed, '-t', '--testNamePattern').at(-1);
    const pattern = source && !(0,_commands_options_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ)(source) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .regexOf */ .jB)(source, 'i') : null;
    return pattern
        ? [{ ...(0,_model_js__WEBPACK_IMPORTED_MODULE_5__/* .leafOf */ .eo)(run), text: `-t ${source}`, keepsTest: (test) => pattern.test((0,_model_facts_js__WEBPACK_IMPORTED_MODULE_6__/* .namePath */ .zf)(test).join(' ')) }]
        : [];
}
function passesEmpty(side, path, settings) {
    const key = 'passWithNoTests';
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__.at)(settings, key) === true ? [{ ...side.cite(path, key, key), kind: 'passes-empty' }] : [];
}
function pathSettings(run, side) {
    const parsed = (0,_commands_options_js__WEBPACK_IMPORTED_MODULE_4__/* .readArguments */ .lR)(run.args, /^(-[rc]|--(require|import|loader|config|file|ignore|exclude|preload))$/);
    const paths = parsed.positionals.map((word) => ({ word, matches: globIn(run.cwd, word) }));
    const real = paths.filter(({ matches }) => side.project.tree.paths.some((path) => matches(path) && side.project.collects(path)));
    const ignored = (0,_commands_options_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesOf */ .sm)(parsed, '--ignore', '--exclude').map((glob) => {
        const matches = globIn(run.cwd, glob);
        return { ...(0,_model_js__WEBPACK_IMPORTED_MODULE_5__/* .leafOf */ .eo)(run), text: `--ignore ${glob}`, keepsFile: (path) => !matches(path) };
    });
    const named = new Map(real.map(({ word, matches }) => [word, matches]));
    const chosen = fileFilter(run, [...named.keys()], (word, path) => named.get(word)?.(path) ?? false);
    return { selection: [[...chosen, ...ignored]], weaknesses: [] };
}
function metricThresholds(side, path, table, scope, ...landmarks) {
    return METRICS.filter((metric) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__.at)(table, metric) !== undefined).map((metric) => ({
        ...side.cite(path, '', ...landmarks, scope, metric),
        measure: `javascript ${metric}`,
        scope: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__.at)(table, metric) === _values_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPUTED */ .g0 ? '' : scope,
        name: `${scope} ${metric}`.trim(),
        value: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .numberOf */ .rl)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__.at)(table, metric)),
    }));
}
function globOmissions(side, path, globs, ...landmarks) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsOf */ .iw)(globs).map((glob) => {
        const matches = globIn(folder, glob);
        return {
            ...side.cite(path, `${landmarks.at(-1)}: ${glob}`, ...landmarks, glob),
            matches: (file) => (0,_side_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(folder, file) && matches(file),
        };
    });
}


/***/ }),

/***/ 60988:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ parseIni),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   i3: () => (/* binding */ fnmatch),
/* harmony export */   sV: () => (/* binding */ tableIn)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49538);


function parseIni(text) {
    const sections = Object.create(null);
    let section = {};
    let open = null;
    for (const line of text.split('\n').filter((each) => !/^\s*([#;]|$)/.test(each))) {
        const indent = line.search(/\S/);
        const [, title] = /^\s*\[(.+)\]/.exec(line) ?? [];
        const [, key, value = ''] = /^([^=:]+)[=:](.*)/.exec(line) ?? [];
        if (open && indent > open.indent) {
            section[open.key] += `\n${line.trim()}`;
        }
        else if (title !== undefined) {
            section = sections[title] ?? Object.create(null);
            sections[title] = section;
            open = null;
        }
        else if (key !== undefined) {
            open = { key: key.trim(), indent };
            section[open.key] = value.trim();
        }
    }
    return sections;
}
function parseSettings(text, path) {
    return path.endsWith('.toml') ? (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__.parse)(text) : parseIni(text);
}
function tableIn(side, path, ...candidates) {
    const settings = side.read(path, parseSettings);
    return candidates.map((keys) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__.at)(settings, ...keys)).find(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isTable */ .bI);
}
function itemsOf(value, separator) {
    const items = typeof value === 'string' ? value.split(separator) : (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsOf */ .iw)(value);
    return items.map((item) => item.trim()).filter(Boolean);
}
function fnmatch(pattern, text) {
    const [first = '', ...parts] = pattern.split('*');
    const last = parts.pop();
    if (last === undefined)
        return text === first;
    let offset = text.startsWith(first) ? first.length : -1;
    for (const part of parts) {
        const found = offset < 0 ? -1 : text.indexOf(part, offset);
        offset = found < 0 ? -1 : found + part.length;
    }
    return offset >= 0 && text.length - last.length >= offset && text.endsWith(last);
}


/***/ }),

/***/ 49538:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   at: () => (/* binding */ at),
/* harmony export */   bI: () => (/* binding */ isTable),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   g0: () => (/* binding */ COMPUTED),
/* harmony export */   iw: () => (/* binding */ stringsOf),
/* harmony export */   jB: () => (/* binding */ regexOf),
/* harmony export */   jq: () => (/* binding */ allStringsOf),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   rl: () => (/* binding */ numberOf)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);

const COMPUTED = Symbol('computed');
function isTable(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function at(value, ...keys) {
    return keys.reduce((table, key) => {
        if (!isTable(table))
            return table === COMPUTED ? COMPUTED : undefined;
        if (Object.hasOwn(table, key))
            return table[key];
        return COMPUTED in table ? COMPUTED : undefined;
    }, value);
}
function entriesOf(value) {
    return isTable(value) ? Object.entries(value) : [];
}
function listOf(value) {
    return value === undefined || value === null ? [] : [value].flat();
}
function stringsOf(value) {
    return listOf(value).filter((item) => typeof item === 'string');
}
function allStringsOf(value) {
    const strings = stringsOf(value);
    return strings.length > 0 && strings.length === listOf(value).length ? strings : null;
}
function numberOf(value) {
    return typeof value === 'number' || typeof value === 'string' ? Number.parseFloat(String(value)) : Number.NaN;
}
function parseJson(text) {
    const errors = [];
    const value = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(text, errors, { allowTrailingComma: true });
    if (errors.length > 0)
        throw new SyntaxError('not JSON');
    return value;
}
function regexOf(source, flags = '') {
    if (/[+*}]\)+[+*{]|\|[^)]*\)[+*{]/.test(source) || source.split(/[+*]/).length > 6)
        return null;
    try {
        return new RegExp(source, flags);
    }
    catch {
        return null;
    }
}


/***/ }),

/***/ 32623:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TS: () => (/* binding */ foldersUp),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   mn: () => (/* binding */ Side)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65949);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85589);



class Side {
    project;
    unreadable = new Set();
    parsed = new Map();
    listed = new Map();
    constructor(project) {
        this.project = project;
    }
    has(path) {
        return this.project.tree.has(path);
    }
    text(path) {
        return (this.project.tree.text(path) ?? '').replaceAll('\r\n', '\n');
    }
    find(kind) {
        const known = this.listed.get(kind);
        if (known)
            return known;
        const paths = this.project.tree.paths.filter((path) => kind.test(path) && !_files_js__WEBPACK_IMPORTED_MODULE_2__/* .SAMPLE */ .Xg.test(path));
        this.listed.set(kind, paths);
        return paths;
    }
    read(path, parse) {
        const values = this.parsed.get(parse) ?? new Map();
        this.parsed.set(parse, values);
        if (!values.has(path) && this.has(path)) {
            values.set(path, undefined);
            try {
                const text = this.text(path);
                if (text.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CONFIG_BYTES */ .GW)
                    throw new RangeError(path);
                values.set(path, parse(text, path, this));
            }
            catch {
                this.unreadable.add(path);
            }
        }
        return values.get(path);
    }
    cite(path, text, ...landmarks) {
        const source = this.read(path, withoutComments) ?? '';
        const offset = landmarks.reduce((from, landmark) => Math.max(from, source.indexOf(landmark, from)), 0);
        return { path, text, line: source.slice(0, offset).split('\n').length };
    }
}
function withoutComments(text) {
    return text.replace(/^[ \t]*(#|;|\/\/).*/gm, '');
}
function inFolder(folder, path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}
function isWithin(folder, path) {
    return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}
function foldersUp(folder) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);
    return parent === folder ? [folder] : [folder, ...foldersUp(parent)];
}


/***/ })

};
