/** The tool could not run, for a reason that the user can act on. It ends in status 2, with no stack trace. */
export class UserError extends Error {
  readonly remedy: string;

  constructor(cause: string, remedy: string) {
    super(cause);
    this.name = 'UserError';
    this.remedy = remedy;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Null in place of a `UserError`, such as git's refusal, for a caller that has another way to go on. */
export function unlessRefused<T>(ask: () => T): T | null {
  try {
    return ask();
  } catch (error) {
    return nullIfRefused(error);
  }
}

/** The same for a promise's `catch`. */
export function nullIfRefused(error: unknown): null {
  if (error instanceof UserError) return null;
  throw error;
}
