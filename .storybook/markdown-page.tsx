import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';

/** A docs page for a file of docs/. Links to its siblings stay; those into the source become text. */
export function markdownPage(markdown: string): () => ReactNode {
  const text = markdown
    .replaceAll(/\]\(([\w-]+)\.md/g, '](?path=/docs/reference-$1--docs')
    .replaceAll(/\[([^\]]+)\]\(\.\.\/([^)]+)\)/g, '$1 (`$2`)');
  return () => <Markdown>{text}</Markdown>;
}
