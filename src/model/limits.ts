const MEGABYTE = 1024 * 1024;

export const MAX_SOURCE_BYTES = 2 * MEGABYTE;
export const MAX_CONFIG_BYTES = MEGABYTE;
export const MAX_REPORT_BYTES = 200 * MEGABYTE;
/** In all the test reports of one run. */
export const MAX_TEST_CASES = 500_000;
/** In one list or table of a test file. */
export const MAX_TABLE_ROWS = 10_000;
