const NOUNS = {
  mesh: ['Face', 'faces'],
  atoms: ['Atom', 'atoms'],
  points: ['Point', 'points'],
};

/** Every string that a viewer shows or announces. */
export interface ViewerMessages {
  /** The accessible name where no `label` is given. */
  viewer: string;
  loading(name: string | undefined): string;
  /** The name of a clip plane's handle, before its number. */
  clipPlane: string;
  /** Stands before a measurement's value between the nearest periodic images. */
  minimumImage: string;
  /** The heading over an error. */
  failed: string;
  /** The error's text. Replace it to translate by a `ReadError`'s code. */
  error(error: { message: string; code?: string }): string;
  /** Announced for each object with a selection; `first` is its lowest index. */
  selected(what: {
    id: string;
    kind: 'mesh' | 'atoms' | 'points';
    count: number;
    first: number;
  }): string;
  nothingSelected: string;
  /** Names a button of the orientation gizmo; `axis` is like "+X". */
  viewFrom(axis: string): string;
}

export const DEFAULT_MESSAGES: ViewerMessages = {
  viewer: '3D view',
  loading: (name) => (name ? `Loading ${name}` : 'Loading'),
  clipPlane: 'Clip plane',
  minimumImage: 'min. image',
  failed: 'This could not be shown',
  error: (error) => error.message,
  selected: ({ kind, count, first }) =>
    count === 1
      ? `${NOUNS[kind][0]} ${first} selected`
      : `${count.toLocaleString('en')} ${NOUNS[kind][1]} selected`,
  nothingSelected: 'Nothing selected',
  viewFrom: (axis) => `View from ${axis}`,
};
