import { type Endpoint, PROVIDERS } from '../model/assist.js';
import type { Environment } from '../model/host.js';

/** A shorter key is a local server's placeholder, which any variable may happen to hold. */
const SHORTEST_KEY = 8;

/** The environment for git, the tests and every other child process of a run that uses a model. */
export function withoutModelKeys(env: Environment, { key }: Endpoint): Environment {
  const names: string[] = Object.values(PROVIDERS).map(({ keyVariable }) => keyVariable);
  const holdsKey = (value = ''): boolean => key !== null && key.length >= SHORTEST_KEY && value.includes(key);
  return Object.fromEntries(
    Object.entries(env).filter(([name, value]) => !names.includes(name.toUpperCase()) && !holdsKey(value)),
  );
}

/** A traceback may show the value of any variable. */
export function secretsIn(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = '']) =>
    /(TOKEN|SECRET|PASSWORD|[_-]KEY)$/i.test(name) && value.length >= SHORTEST_KEY ? [value] : [],
  );
}
