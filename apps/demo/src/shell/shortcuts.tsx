import type { ReactNode } from 'react';

const SHORTCUTS: Record<string, [keys: string[], action: string][]> = {
  'Move around': [
    [['Drag', 'Arrows'], 'Orbit'],
    [['Right drag', 'Shift Arrows'], 'Pan'],
    [['Wheel', '+', '−'], 'Zoom'],
    [['Double-click'], 'Set the pivot'],
    [['F'], 'Fit the selection'],
    [['Home'], 'Fit everything'],
    [['1 to 7'], 'Standard views'],
    [['0'], 'Switch projection'],
    [['W A S D', 'Q E'], 'Fly'],
  ],
  Select: [
    [['Click', 'Enter'], 'Select'],
    [['Shift', 'Ctrl', 'Alt'], 'Add, toggle, remove'],
    [['Alt Arrows'], 'Move the cursor'],
    [['Ctrl A', 'Ctrl I'], 'All, invert'],
    [['Esc'], 'Cancel or clear'],
    [['[', ']'], 'Brush size'],
    [['Right drag'], 'Orbit under box, lasso, brush'],
    [['Ctrl Z'], 'Undo'],
    [['Ctrl Shift Z'], 'Redo'],
  ],
};

export function Shortcuts(): ReactNode {
  return (
    <>
      <div className="shortcuts">
        {Object.entries(SHORTCUTS).map(([heading, rows]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>
              {rows.map(([keys, action]) => (
                <div key={action}>
                  <dt>{action}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <p>
        Keys act while the view has the focus; on a Mac, ⌘ stands for Ctrl. By touch, one finger
        orbits and two pan and zoom. <kbd>?</kbd> opens this page.
      </p>
    </>
  );
}
