import type { Driver, Selection, TestTarget } from '../steering/driver.js';

/** Patterns leave discovery as the user set it up. `depth` is how many parts of a module's name are certain. */
export function byPattern(targets: readonly TestTarget[], depth: number): Selection {
  const pattern = ({ file, titles }: TestTarget): string => {
    const module = file.replace(/(\/__init__)?\.py$/, '').split('/');
    return `*${[...module.slice(-depth), ...(titles.length > 0 ? titles : ['*'])].join('.')}`;
  };
  return { options: targets.flatMap((target) => ['-k', pattern(target)]) };
}

export const driver: Driver = {
  name: 'unittest',
  language: 'python',
  claims: ([first, second]) => (first !== 'unittest' ? 0 : second === 'discover' ? 2 : 1),
  flags: /^(-[vqbfc]+|--(verbose|quiet|buffer|failfast|catch|locals))$/,
  reporting: () => [],
  preload: 'ptg_unittest',
  stopAtFirstFailure: ['--failfast'],
  select: (targets) => byPattern(targets, 1),
  statusWithoutTests: 5,
  loadWorker: async () => (await import('../steering/python-worker.js')).startPythonWorker,
};
