import type { ReactNode } from 'react';
import { OpenForm } from './open-form.tsx';
import { SampleGrid } from './sample-grid.tsx';

export function Welcome(): ReactNode {
  return (
    <main className="welcome">
      <div>
        <section className="hero">
          <div>
            <h1>
              Millions of atoms or triangles. <em>Click the exact one.</em>
            </h1>
            <p>
              Open the file you have, then select, label, measure and cut it, all in the browser.
            </p>
          </div>
          <OpenForm />
        </section>
        <h2>Or try a sample</h2>
        <SampleGrid />
      </div>
    </main>
  );
}
