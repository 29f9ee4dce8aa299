import { Model, type ModelSource } from '@facetry/core';
import { useId, useImperativeHandle, useLayoutEffect, useMemo, type ReactNode } from 'react';
import type { Material } from 'three';
import { StoreContext, useAnyStore } from '../store/viewer-provider.tsx';
import type { ModelProps } from './model-props.ts';
import { useSettings } from './use-settings.ts';
import { useStage } from './use-stage.ts';

interface ModelObjectProps extends Omit<ModelProps, 'src' | 'readOptions'> {
  source: ModelSource | null;
  ownMaterial?: Material;
}

/** A model of any kind in the scene. Every prop that it does not name is a setting. */
export function ModelObject(props: ModelObjectProps): ReactNode {
  const { id: givenId, source, ownMaterial, ref, children, ...rest } = props;
  const { onLoad, onPick, onHover, onProgress, onError, ...settings } = rest;
  const generatedId = useId();
  const id = givenId ?? generatedId;
  const store = useAnyStore();
  const stage = useStage();
  const model = useMemo(() => new Model(id, store, stage), [id, store, stage]);

  useLayoutEffect(() => model.connect(), [model]);
  // Before the settings, so that a selection given with a new source counts as meant for it.
  useLayoutEffect(() => {
    model.events = { onLoad, onPick, onHover, onProgress, onError };
    model.setOwnMaterial(ownMaterial);
    model.session.setSource(source);
  });
  useSettings(store, id, settings);
  useImperativeHandle(ref, () => model.handle, [model]);

  return (
    <primitive key={model.uuid} object={model}>
      <StoreContext value={store}>{children}</StoreContext>
    </primitive>
  );
}
