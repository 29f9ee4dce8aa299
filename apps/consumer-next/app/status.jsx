'use client';

import { useViewer } from 'facetry';

export function Status() {
  const status = useViewer(({ objects, selection }) => {
    if (selection.model?.size) return `picked ${[...selection.model].join()}`;
    return objects.model?.error ?? objects.model?.status ?? 'loading';
  });
  return <output>{status}</output>;
}
