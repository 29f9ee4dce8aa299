import type { Progress } from '@facetry/formats';
import type { ObjectEntry } from '../store/object-entry.ts';
import type { Hit } from './hit.ts';

export interface ModelEvents {
  /** The model has been drawn and can be picked. `info` is its entry in the store's `objects`. */
  onLoad?(info: ObjectEntry): void;
  /** An element was clicked. */
  onPick?(hit: Hit): void;
  /** The pointer came to another element, or left the model. */
  onHover?(hit: Hit | null): void;
  /** More of its file has been read. */
  onProgress?(progress: Progress): void;
  /** Its file could not be read, or a setting could not be applied. */
  onError?(error: Error): void;
}
