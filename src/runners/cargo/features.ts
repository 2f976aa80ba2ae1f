import { parse } from 'smol-toml';
import type { Expr, Marker } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import type { Side } from '../settings/side.js';
import { MANIFESTS } from './files.js';

export interface Target {
  readonly name?: string;
  readonly path?: string;
  readonly test?: boolean;
  readonly doctest?: boolean;
  readonly 'required-features'?: readonly string[];
}

export interface Manifest {
  readonly package?: { readonly autotests?: boolean };
  readonly features?: Readonly<Record<string, readonly string[]>>;
  readonly lib?: Target;
  readonly test?: readonly Target[];
}

export const manifestIn = (folder: string, side: Side): Manifest =>
  side.read(`${folder}Cargo.toml`, readManifest) ?? {};

const readManifest = (text: string): Manifest => parse(text);

/** Whether a feature of a package is on; undefined where another package of the workspace may turn it on. */
export function featuresOf(
  folder: string,
  asked: readonly string[],
  side: Side,
): (feature: string) => boolean | undefined {
  const { features = {} } = manifestIn(folder, side);
  const enabled = new Set(asked.map((feature) => feature.replace(/.*\//, '')));
  for (const feature of enabled) for (const next of features[feature] ?? []) enabled.add(next.replace(/\/.*/, ''));
  const askedFor = side
    .find(MANIFESTS)
    .flatMap(
      (path) =>
        side
          .text(path)
          .match(
            /\bpath\b.*\bfeatures.*|\bfeatures.*\b(path|workspace)\b.*|\bworkspace\b.*\bfeatures.*|^features *=[^\]]*|"[\w-]+\??\/[\w-]+"/gm,
          ) ?? [],
    )
    .join();
  return (feature) => enabled.has(feature) || (askedFor.includes(`${feature}"`) ? undefined : false);
}

/** Whether the features alone leave a test out:  #[cfg(feature = "tls")] */
export function isLeftOutBy(test: Definition, side: Side, isOn: (feature: string) => boolean | undefined): boolean {
  const markers: Marker[] = [...(side.project.facts(test.path)?.markers() ?? [])];
  for (let part: Definition | null = test; part; part = part.owner) markers.push(...part.detail().markers);
  const truth = (condition: Expr): boolean | undefined => {
    if (condition.kind === 'call') return condition.args[0] && truth(condition.args[0].value);
    if (condition.kind !== 'operation') return undefined;
    const [key, value] = condition.operands;
    if (key?.kind === 'name' && key.name === 'feature' && value?.kind === 'literal') return isOn(value.value);
    // A literal stands for the default features, which the command has replaced or kept.
    const truths = condition.operands.filter(({ kind }) => kind !== 'literal').map(truth);
    const decisive = condition.operator === 'or';
    if (condition.operator === 'not') return truths[0] === undefined ? undefined : !truths[0];
    if (truths.includes(decisive)) return decisive;
    return truths.includes(undefined) ? undefined : !decisive;
  };
  return markers.some(({ condition }) => condition && truth(condition));
}
