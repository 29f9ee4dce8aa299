export interface ColorSettings {
  /** The column, or the vertex or face value, that gives each element its colour. */
  colorBy?: string;
}

export interface ColorFacts {
  /** The names that `colorBy` takes. */
  columns: string[];
}
