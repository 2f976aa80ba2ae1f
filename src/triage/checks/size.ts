import { posix } from 'node:path';
import { applying } from '../../model/rule.js';
import { counted } from '../../model/words.js';
import { changedLines, firstAndMore, handWrittenFiles, isLockFile } from '../files.js';
import { flag, isByBot, QUIET, type TriageCheck } from '../outcome.js';

const METADATA_FILE = /^(readme|licen[cs]e|copying|notice|authors|contributors)([._-][a-z0-9._-]+)?$/i;
const PROSE_EXTENSION = /^(\.(md|markdown|rst|txt|adoc|mit|apache|lesser|\d+))?$/i;

export const prSize: TriageCheck = ({ change, options }) => {
  const { file_limit, line_limit } = options.pr_size;
  const written = handWrittenFiles(change);
  const [files, lines] = [written.length, changedLines(written)];
  const excess = [
    ...(files > file_limit ? [`${counted(files, 'file')} (the limit is ${file_limit})`] : []),
    ...(lines > line_limit ? [`${counted(lines, 'line')} (the limit is ${line_limit})`] : []),
  ];
  if (excess.length === 0) return QUIET;
  const demanding = written.filter((file) => file.class !== 'test' && file.status !== 'deleted');
  return flag(
    `The pull request changes ${excess.join(' and ')}, generated files aside.`,
    'Split it into parts that can be reviewed on their own.',
    { files, file_limit, lines, line_limit },
    applying({ 'easy-reading': demanding.length <= file_limit && changedLines(demanding) <= line_limit }),
  );
};

export const trivialMetadataDiff: TriageCheck = ({ change: { files }, options }) => {
  const isMetadata = (path: string): boolean =>
    METADATA_FILE.test(posix.basename(path)) && PROSE_EXTENSION.test(posix.extname(path));
  const lines = changedLines(files);
  if (files.length === 0 || lines > options.trivial_metadata_diff.max_lines) return QUIET;
  if (!files.every(({ path }) => isMetadata(path))) return QUIET;
  return flag(
    `The whole change is ${counted(lines, 'line')} of ${firstAndMore(files)}.`,
    'Check that the edit is worth a pull request of its own.',
    { files: files.length, lines },
  );
};

export const dependencyOnlyChurn: TriageCheck = ({ change: { files }, pullRequest }) => {
  if (files.length === 0 || !files.every(({ path }) => isLockFile(path))) return QUIET;
  return flag(
    `Only lock files change: ${firstAndMore(files)}.`,
    'Say which dependencies change and why, or include the manifest that asks for them.',
    { files: files.length, lines: changedLines(files) },
    applying({ 'bot-author': isByBot(pullRequest) }),
  );
};
