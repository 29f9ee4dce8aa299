import { Description, Primary, Source, Title } from '@storybook/addon-docs/blocks';
import type { Parameters } from '@storybook/react-vite';
import type { ReactNode } from 'react';

/** A story's parameters for a docs page with the recipe at work, above the whole of its source. */
export function recipePage(code: string): Parameters {
  const page = (): ReactNode => (
    <>
      <Title />
      <Description />
      <Primary />
      <Source code={code} language="tsx" />
    </>
  );
  return { height: 540, docs: { page, source: { code }, canvas: { sourceState: 'none' } } };
}
