import type { ReactNode } from 'react';
import { exampleFor, ExpressionBox } from '../controls/expression-box.tsx';
import { useNumberFormat } from '../frame/numbers.ts';
import { ObjectPanel, type BodyProps, type ObjectPanelProps } from '../frame/object-panel.tsx';
import { useMessages } from '../frame/panels-provider.tsx';
import { hasSpheres } from '../frame/use-object.ts';

function Body({ entry, set }: BodyProps): ReactNode {
  const t = useMessages();
  const number = useNumberFormat();
  const { count, visibleCount = count } = entry;
  return (
    <ExpressionBox
      label={entry.pointCloud ? t.filterPointsBy : t.filterBy}
      example={exampleFor(entry, t)}
      value={entry.filter ?? ''}
      problem={entry.filterError}
      columns={entry.columns}
      status={t.shown(number(visibleCount), number(count))}
      onApply={(filter) => set({ filter: filter.trim() ? filter : undefined })}
    />
  );
}

/** Shows only the atoms for which an expression holds, and points at the place of a mistake. */
export function FilterPanel(panel: ObjectPanelProps): ReactNode {
  return <ObjectPanel title={useMessages().filter} {...panel} suits={hasSpheres} body={Body} />;
}
