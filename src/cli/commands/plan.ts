import type { Command } from 'commander';

// NOT BUILT
export function register(_program: Command): void {}
