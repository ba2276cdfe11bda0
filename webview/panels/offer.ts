/** A button in the status region. */
export interface Offer {
  readonly text: string;
  /** Stands for the text where there is little room. */
  readonly icon?: string;
  readonly take: () => void;
  readonly primary?: boolean;
  readonly disabled?: boolean;
}
