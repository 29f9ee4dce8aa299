import { checkLimit, LIMITS } from '../io/limits.ts';
import type { MeshPart } from '../types.ts';

/** Collects named runs of faces as a file goes by. */
export class PartList {
  private readonly parts: MeshPart[] = [{ name: '', start: 0, count: 0 }];
  private readonly file: string;

  constructor(file: string) {
    this.file = file;
  }

  /** The faces from `start` on belong to `name`. */
  begin(name: string, start: number): void {
    this.end(start);
    checkLimit(this.parts.push({ name, start, count: 0 }), LIMITS.parts, 'parts', {
      file: this.file,
    });
  }

  /** Nothing where there is only one part and it has no name. */
  finish(faces: number): MeshPart[] | undefined {
    this.end(faces);
    return this.parts.length > 1 || this.parts[0]?.name ? this.parts : undefined;
  }

  private end(at: number): void {
    const last = this.parts[this.parts.length - 1];
    last.count = at - last.start;
    if (last.count === 0) this.parts.pop();
  }
}
