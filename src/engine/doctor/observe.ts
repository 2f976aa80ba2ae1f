import { UserError } from '../../model/errors.js';
import type { SetupItem } from './diagnosis.js';

/** A failure to read something is what `doctor` is there to tell. */
export async function observe(
  area: SetupItem['area'],
  look: () => Promise<Omit<SetupItem, 'area'>>,
): Promise<SetupItem> {
  try {
    return { area, ...(await look()) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { area, state: 'problem', text: `${error.message} ${error.remedy}` };
  }
}
