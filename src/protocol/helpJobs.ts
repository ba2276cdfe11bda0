import { explainAll, explainNext } from '../core/deduce/explain';
import { findHint } from '../core/deduce/hints/hint';
import { nearestSolution } from '../core/deduce/hints/nearestSolution';
import { reviewGame } from '../core/game/review';
import { solve } from '../core/solver/solve';

/** The searches that help a player. An exported page has these alone. */
export const helpJobs = { solve, nearestSolution, findHint, explainNext, explainAll, reviewGame };
