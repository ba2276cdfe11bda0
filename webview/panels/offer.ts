/** A button in the status region. */
export interface Offer {
  readonly text: string;
  readonly take: () => void;
  readonly primary?: boolean;
  readonly disabled?: boolean;
}
