import { posix } from 'node:path';
import { nameOf, type Runner, type Selection, type TestTarget } from './runner.js';

const program = (word = ''): string => posix.basename(word);

export const pytest: Runner = {
  name: 'pytest',
  language: 'python',
  claims: ([first]) => (/^py\.?test$/.test(program(first)) ? 1 : 0),
  flags: /^(-[qvxsl]+|-[rnpWkm].+|--(quiet|verbose|exitfirst|strict.*|no-.*|disable-.*|doctest-modules|cov-branch))$/,
  reporting: () => ['-p', 'ptg_pytest'],
  stopAtFirstFailure: ['-x'],
  filters: true,
  statusWithoutTests: 5,
  select: (targets) => ({ paths: targets.map(nameOf) }),
  partial: ['-p', 'ptg_no_cov'],
};

/** Patterns leave discovery as the user set it up. `depth` is how many parts of a module's name are certain. */
function byPattern(targets: readonly TestTarget[], depth: number): Selection {
  const pattern = ({ file, titles }: TestTarget): string => {
    const module = file.replace(/(\/__init__)?\.py$/, '').split('/');
    return `*${[...module.slice(-depth), ...(titles.length > 0 ? titles : ['*'])].join('.')}`;
  };
  return { options: targets.flatMap((target) => ['-k', pattern(target)]) };
}

export const unittest: Runner = {
  name: 'unittest',
  language: 'python',
  claims: ([first, second]) => (first !== 'unittest' ? 0 : second === 'discover' ? 2 : 1),
  flags: /^(-[vqbfc]+|--(verbose|quiet|buffer|failfast|catch|locals))$/,
  reporting: () => [],
  stopAtFirstFailure: ['--failfast'],
  select: (targets) => byPattern(targets, 1),
  statusWithoutTests: 5,
};

export const django: Runner = {
  name: 'Django',
  language: 'python',
  claims: ([first, second]) => (/^(manage\.py|django|django-admin)$/.test(program(first)) && second === 'test' ? 2 : 0),
  flags: /^--(no-?input|failfast|keepdb|buffer)$/,
  reporting: () => [],
  stopAtFirstFailure: ['--failfast'],
  // Every app has a module named `tests`.
  select: (targets) => byPattern(targets, 2),
};
