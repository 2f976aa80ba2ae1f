// NOT BUILT
export async function runCli(_args: readonly string[]): Promise<number> {
  throw new Error('NOT BUILT');
}
