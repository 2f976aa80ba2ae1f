export interface Option {
  readonly name: string;
  readonly value: string;
}

export interface Arguments {
  readonly options: readonly Option[];
  readonly positionals: readonly string[];
}

/** Splits a command line. `takesValue` matches the options whose value may be the next word. */
export function readArguments(args: readonly string[], takesValue: RegExp): Arguments {
  const options: Option[] = [];
  const positionals: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const word = args[index] as string;
    const [, name, value] = /^(-[^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    const following = args[index + 1];
    if (name === undefined) {
      positionals.push(word);
    } else if (value === undefined && takesValue.test(name) && following !== undefined && !following.startsWith('-')) {
      options.push({ name, value: following });
      index++;
    } else {
      options.push({ name, value: value ?? '' });
    }
  }
  return { options, positionals };
}

export function valuesOf({ options }: Arguments, ...names: readonly string[]): string[] {
  return options.filter(({ name }) => names.includes(name)).map(({ value }) => value);
}

/** Filled in by the shell, the workflow or tox. */
export function isComputed(word: string): boolean {
  return /\$[\w{(@*]|^\$$|`|\{(env|\[|\w+dir\b)/.test(word);
}
