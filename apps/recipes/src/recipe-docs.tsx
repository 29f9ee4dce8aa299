import { Description, Primary, Source, Title } from '@storybook/addon-docs/blocks';
import type { Parameters } from '@storybook/react-vite';
import type { ReactNode } from 'react';

/** The `docs` parameters for a page with the recipe at work, above the whole of its source. */
export function recipeDocs(code: string): Parameters {
  const page = (): ReactNode => (
    <>
      <Title />
      <Description />
      <Primary />
      <Source code={code} language="tsx" />
    </>
  );
  return { page, source: { code }, canvas: { sourceState: 'none' } };
}
