/** Prepares one contender and returns its samples, in the row's unit. Less is better. */
export type Measure = () => Promise<number[]>;

export interface Row {
  /** Unique across suites. Filters match "suite name". */
  name: string;
  /** Milliseconds unless given. */
  unit?: string;
  ours: Measure;
  /** By library name. */
  peers?: Record<string, Measure>;
  /** How many times better than the best peer we must be, and aim to be. */
  must?: number;
  goal?: number;
  /** `must` and `goal` are upper limits in the row's unit instead of ratios. */
  absolute?: boolean;
}

export interface Suite {
  name: string;
  rows: Row[];
  /** What the figures depend on besides the machine. Asked after the rows have run. */
  describe?(): Promise<string>;
  close?(): Promise<void>;
}
