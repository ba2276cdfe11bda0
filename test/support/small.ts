/** The 4×4 of the typed fixtures. */
export const SMALL = '9+ 1,2,3\n2÷ 4,8\n8x 5,9,13\n4+ 6,10\n4x 7,11\n1- 12,16\n1- 14,15\n';
export const SMALL_SOLUTION = '3421/4312/2143/1234';
export const AMBIGUOUS = '6+ 1,2,3,4\n';
/** Its first two lines conflict. */
export const IMPOSSIBLE = '1 1\n1 2\n3+ 3,4\n';
