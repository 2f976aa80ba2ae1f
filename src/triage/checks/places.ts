import { globMatcher } from '../../config/globs.js';
import type { ChangedFile } from '../../model/change.js';
import { applying } from '../../model/rule.js';
import { firstAndMore, groupFiles, placeOf } from '../files.js';
import { QUIET, type TriageCheck } from '../outcome.js';

export const sharedCode: TriageCheck = ({ change, options, ignores }) => {
  const folders = options.shared_code.folders.map((folder) => folder.toLowerCase().replace(/^\/|\/$/g, ''));
  const affectsCallers = (file: ChangedFile): boolean =>
    file.status !== 'added' && (file.status !== 'modified' || file.unreadable || file.behaviour.length > 0);
  const files = change.files.filter(
    (file) => file.class === 'production' && affectsCallers(file) && !ignores(file.path),
  );
  const groups = groupFiles(files, ({ oldPath }) =>
    folders.filter((folder) => `/${oldPath.toLowerCase()}`.includes(`/${folder}/`)).slice(0, 1),
  );
  return {
    candidates: [...groups].map(([folder, group]) => ({
      ...placeOf(group[0]),
      message: `Shared code under ${folder}/ changes: ${firstAndMore(group)}.`,
      help: 'Check the callers that are outside the diff.',
      evidence: { folder, files: group.length },
      key: folder,
      mitigations: applying({
        'logs-only': group.every(({ behaviour }) => behaviour.length > 0 && behaviour.every((part) => part.incidental)),
        'tests-follow': change.touchedTests.length > 0,
      }),
    })),
  };
};

export const criticalPath: TriageCheck = ({ change, options }) => {
  const { globs } = options.critical_path;
  if (globs.length === 0) return QUIET;
  const isCritical = globMatcher(globs);
  return {
    candidates: change.files.flatMap((file) => {
      const path = [file.path, file.oldPath].find(isCritical);
      if (!path) return [];
      return {
        ...placeOf(file),
        message: `${path} is on a critical path, and is ${file.status}.`,
        help: 'Have someone who knows this code review it.',
        evidence: { path, status: file.status },
        key: 'critical',
      };
    }),
  };
};
