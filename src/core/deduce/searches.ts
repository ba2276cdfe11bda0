// From the id that a step has to the search that finds such steps.
import type { Technique } from './technique';
import { rankOf, type TechniqueId } from './techniqueIds';
import { techniquesUpTo } from './tiers';

/** The ids that are special cases of another technique's search. */
const FOUND_BY: Partial<Record<TechniqueId, TechniqueId>> = {
  'cage-arrangement': 'cage-digits',
  parity: 'line-total',
  'line-bounds': 'line-total',
  'wide-bounds': 'wide-parity',
};

const SEARCHES = techniquesUpTo('extreme').sort((a, b) => rankOf(a.id) - rankOf(b.id));

export function searchFor(id: TechniqueId): Technique {
  return SEARCHES[searchesBefore(id).length];
}

/** The searches for easier techniques, easiest first. */
export function searchesBefore(id: TechniqueId): Technique[] {
  return SEARCHES.filter((search) => rankOf(search.id) < rankOf(FOUND_BY[id] ?? id));
}
