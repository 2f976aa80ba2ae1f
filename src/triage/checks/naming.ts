import { posix } from 'node:path';
import { flag, lowerCaseWords, onPresentation, QUIET, type TriageCheck } from '../outcome.js';

const FILLER = new Set(
  `wip draft todo tbd tmp temp test testing untitled title placeholder asdf foo misc stuff things work in progress
  update updates updated fix fixes fixed bugfix hotfix bug bugs issue change changes changed edit edits patch feat feature
  chore code file files minor small quick some various new my a the and first initial commit pr pull request
  main master dev develop`.split(/\s+/),
);
const GITHUB_DEFAULT = /^(?:update|create|delete) (\S+)$/i;

export const titleQuality: TriageCheck = onPresentation(({ title }, { change, options }) => {
  const text = title.trim();
  // A version says something; an issue number or a counter does not.
  const isFiller = !/\d\.\d/.test(text) && lowerCaseWords(text).every((word) => FILLER.has(word) || /^\d+$/.test(word));
  const namedFile = GITHUB_DEFAULT.exec(text)?.[1];
  const isDefault = change.files.some(({ path }) => posix.basename(path) === namedFile);
  const isListed = ['Add files via upload', ...options.title_quality.placeholders].some(
    (placeholder) => lowerCaseWords(placeholder).join() === lowerCaseWords(text).join(),
  );
  if (!isFiller && !isDefault && !isListed) return QUIET;
  return flag(`The title "${text}" is a placeholder.`, 'Say in the title what the change does.', { title: text });
});

export const branchNaming: TriageCheck = onPresentation(({ branch }, { options }) => {
  const { prefixes } = options.branch_naming;
  const allowed = prefixes.some((prefix) => branch.toLowerCase().startsWith(prefix.toLowerCase()));
  if (allowed || prefixes.length === 0) return QUIET;
  return flag(`The branch ${branch} has no allowed prefix.`, `Start branch names with one of ${prefixes.join(', ')}.`, {
    branch,
  });
});
