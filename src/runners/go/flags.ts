import { type Arguments, readArguments } from '../shell/options.js';

const TAKES_VALUE =
  /^-(run|skip|tags|C|p|o|count|cpu|parallel|timeout|shuffle|list|vet|exec|mod|modfile|overlay|pgo|toolexec|(asm|gc|ld)flags|cover(mode|pkg)|\w+profile|bench(time)?|fuzz(time)?|trace|outputdir)$/;

/** The arguments of `go test`, with one spelling for `-run`, `--run` and `-test.run`. Those after `-args` are the tests' own. */
export function readFlags(args: readonly string[]): Arguments {
  const end = args.findIndex((word) => /^--?args$/.test(word));
  const own = end < 0 ? args : args.slice(0, end);
  return readArguments(
    own.map((word) => word.replace(/^--?(test\.)?(?=\w)/, '-')),
    TAKES_VALUE,
  );
}
