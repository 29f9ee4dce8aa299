export { ReadError, type ReadErrorCode, type ReadPlace } from './read-error.ts';
export type * from './types.ts';
