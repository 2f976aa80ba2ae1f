import { APICallError, NoObjectGeneratedError, RetryError, ToolChoiceViolationError } from 'ai';

/** The model answered, but not in a form that can be used. Another question may fare better. */
export class UnusableAnswer extends Error {}

export class TimedOut extends Error {}

export const CUT_OFF = 'The answer was cut off at the limit of tokens.';

/** An error of the SDK in our words. Any other is given back as it is. */
export function explained(error: unknown): unknown {
  if (RetryError.isInstance(error)) return explained(error.lastError);
  if (ToolChoiceViolationError.isInstance(error) || NoObjectGeneratedError.isInstance(error)) {
    return new UnusableAnswer(
      error.finishReason === 'length' ? CUT_OFF : 'The answer did not have the form asked for.',
    );
  }
  if (!APICallError.isInstance(error)) return error;
  if (error.statusCode === undefined) return new Error(`The model could not be reached: ${error.message}`);
  if (error.statusCode < 300) return new Error("The server's answer is cut short, or not of the model's protocol.");
  return new Error(`The model's server answered HTTP ${error.statusCode}: ${error.message}`);
}
