import { checkChoice } from './check-choice.ts';
import type { SelectMode } from './viewer-state.ts';

export const SELECT_MODES: readonly SelectMode[] = ['replace', 'add', 'remove', 'toggle'];
export const DRAG_TOOLS = ['box', 'lasso', 'brush'] as const;
/** What one element can be widened to. The first three are for meshes, the rest for atoms. */
export const GROUPS = ['fill', 'part', 'polygon', 'residue', 'chain', 'molecule'] as const;
/** Each takes one more point than the one before, starting from two. */
export const MEASURES = ['distance', 'angle', 'dihedral'] as const;

export type DragTool = (typeof DRAG_TOOLS)[number];
export type Group = (typeof GROUPS)[number];
export type MeasureKind = (typeof MEASURES)[number];
export type ToolName = 'pick' | DragTool | Group | MeasureKind | 'section';

/** What the pointer and the Enter key do in a viewer. */
export interface ToolState {
  name: ToolName;
  /** Applies while no modifier key is held. Under `'replace'`, a brush adds. */
  mode: SelectMode;
  /** Whether box, lasso and brush also take what lies behind. */
  through: boolean;
  /** In CSS pixels. */
  brushRadius: number;
  /** A fill stops at edges sharper than this, in degrees. */
  fillAngle: number;
  /** Whether a measured point jumps to a vertex nearby. Atoms always measure from their centres. */
  snap: boolean;
}

export const DEFAULT_TOOL: ToolState = {
  name: 'pick',
  mode: 'replace',
  through: false,
  brushRadius: 16,
  fillAngle: 20,
  snap: true,
};

/** Returns the tool, or throws if it could not be used. */
export function checkTool(tool: ToolState): ToolState {
  checkChoice("A tool's name", tool.name, [
    'pick',
    ...DRAG_TOOLS,
    ...GROUPS,
    ...MEASURES,
    'section',
  ]);
  checkChoice('mode', tool.mode, SELECT_MODES);
  for (const key of ['brushRadius', 'fillAngle'] as const) {
    if (!(tool[key] >= 0 && tool[key] < Infinity)) {
      throw new RangeError(`${key} must be a finite number, 0 or more.`);
    }
  }
  return tool;
}

export function isOneOf<Name extends ToolName>(names: readonly Name[], name: string): name is Name {
  return (names as readonly string[]).includes(name);
}

/** Whether the tool needs the left button and a single finger, which the camera must then leave. */
export function takesDrag(tool: ToolState): boolean {
  return isOneOf(DRAG_TOOLS, tool.name);
}
