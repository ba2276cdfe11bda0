/** A bound on effort that is the same on every machine. A unit is about one filling looked at. */
export interface Work {
  left: number;
}
