import { allDigits, countDigits } from '../puzzle/digitSet';
import { MAX_SIZE } from '../puzzle/puzzle';

/** How many digits each set holds. Looking it up is quicker than counting. */
export const COUNTS = new Uint8Array(allDigits(MAX_SIZE) + 1).map((_, set) => countDigits(set));
