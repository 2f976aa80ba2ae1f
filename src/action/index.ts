// NOT BUILT
export async function runAction(): Promise<number> {
  throw new Error('NOT BUILT');
}
