import type { BrowserCommand } from 'vitest/node';

/** One step of real input, in CSS pixels of the test page. */
export type InputStep =
  | { move: [number, number]; steps?: number }
  | { down: 'left' | 'right' | 'middle' }
  | { up: 'left' | 'right' | 'middle' }
  | { doubleClick: [number, number] }
  | { wheel: number }
  | { keyDown: string }
  | { keyUp: string }
  | { touch: 'touchStart' | 'touchMove' | 'touchEnd'; points: [number, number][] };

const input: BrowserCommand<[InputStep[]]> = async ({ page, context }, steps) => {
  const { mouse, keyboard } = page;
  const devtools = steps.some((step) => 'touch' in step) ? await context.newCDPSession(page) : null;
  for (const step of steps) {
    if ('move' in step) await mouse.move(...step.move, { steps: step.steps });
    else if ('down' in step) await mouse.down({ button: step.down });
    else if ('up' in step) await mouse.up({ button: step.up });
    else if ('doubleClick' in step) await mouse.dblclick(...step.doubleClick);
    else if ('wheel' in step) await mouse.wheel(0, step.wheel);
    else if ('keyDown' in step) await keyboard.down(step.keyDown);
    else if ('keyUp' in step) await keyboard.up(step.keyUp);
    else {
      const touchPoints = step.points.map(([x, y], id) => ({ x, y, id }));
      await devtools?.send('Input.dispatchTouchEvent', { type: step.touch, touchPoints });
    }
  }
  await devtools?.detach();
};

/** Run in Node on behalf of browser tests. */
export const browserCommands = { input };
