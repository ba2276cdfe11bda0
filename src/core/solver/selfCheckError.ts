/** The techniques and the solver disagree, so one of them has a bug and the result is withheld. */
export class SelfCheckError extends Error {
  override readonly name = 'SelfCheckError';

  constructor(finding: string) {
    super(`${finding} This is a bug in MathDoku, and not your mistake. Please report it.`);
  }
}
