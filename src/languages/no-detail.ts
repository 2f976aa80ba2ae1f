import type { Detail } from '../model/facts.js';

export const NO_DETAIL: Detail = {
  traits: new Set(),
  parameters: [],
  decorators: [],
  bases: [],
  types: [],
  body: [],
  markers: [],
  tables: [],
  fixtures: [],
};
