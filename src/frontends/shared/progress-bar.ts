import type { CheckOptions } from '../../model/options.js';
import type { Terminal } from './terminal.js';

const BAR_WIDTH = 24;

const CLEAR_LINE = '\r\x1b[K';

/** Undefined where no person watches. */
export function progressBar({ env, stderr }: Terminal): CheckOptions['onProgress'] {
  if (!stderr.isTTY || env.CI || env.TERM === 'dumb') return undefined;
  return (progress) => {
    stderr.write(CLEAR_LINE);
    if (!progress) return;
    const { done, total, activity } = progress;
    const filled = '█'.repeat(Math.round((BAR_WIDTH * done) / total));
    stderr.write(`${filled.padEnd(BAR_WIDTH, '░')} ${done}/${total} ${activity}`);
  };
}
