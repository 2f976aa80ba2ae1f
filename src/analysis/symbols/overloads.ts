import type { Project } from '../../model/change.js';
import type { ExprOf } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import type { Target } from './modules.js';

/** Drops the overloads that a call's arguments do not fit. Where none fits, any may be meant. */
export function fittingOverloads(targets: Target[], call: ExprOf<'call'>, project: Project): Target[] {
  const fitting = targets.filter(
    (target) =>
      target.kind !== 'definition' ||
      target.definition.signature === undefined ||
      fits(target.definition, call, project),
  );
  return fitting.length ? fitting : targets;
}

function fits(overload: Definition, { args }: ExprOf<'call'>, project: Project): boolean {
  const { parameters } = overload.detail();
  const language = project.languageOf(overload.path);
  const rest = parameters.find((parameter) => parameter.rest);
  const required = parameters.filter((parameter) => !parameter.rest && !parameter.fallback);
  return (
    args.length >= required.length &&
    args.every(({ value }, index) => {
      const parameter = parameters.find(({ position }) => position === index) ?? rest;
      return parameter !== undefined && (language?.accepts?.(parameter, value) ?? true);
    })
  );
}
