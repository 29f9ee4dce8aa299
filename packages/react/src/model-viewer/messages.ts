/** Every string that a viewer shows or announces. */
export interface ViewerMessages {
  /** The accessible name where no `label` is given. */
  viewer: string;
  loading(name: string | undefined): string;
  /** The heading over an error. */
  failed: string;
  /** The error's text. Replace it to translate by a `ReadError`'s code. */
  error(error: { message: string; code?: string }): string;
}

export const DEFAULT_MESSAGES: ViewerMessages = {
  viewer: '3D view',
  loading: (name) => (name ? `Loading ${name}` : 'Loading'),
  failed: 'This could not be shown',
  error: (error) => error.message,
};
