export {
  COLOR_MAPS,
  createViewerStore,
  DEFAULT_CREASE_ANGLE,
  DEFAULT_LIGHTS,
  DEFAULT_MATERIAL,
  formatQuantity,
  IndexSet,
  linkCameras,
  MATERIAL_PRESETS,
  MAX_CLIP_PLANES,
  MAX_LIGHTS,
  setWorkerFactory,
  STANDARD_VIEWS,
  type Anchor,
  type AtomData,
  type AtomSettings,
  type Bounds,
  type CameraMatrices,
  type CameraState,
  type ClipPlane,
  type ColorValue,
  type CommonSettings,
  type ExportOptions,
  type ExpressionProblem,
  type FrustumSides,
  type Group,
  type Hit,
  type InitialViewerState,
  type Label,
  type LightState,
  type MaterialSettings,
  type Measurement,
  type MeshInput,
  type MeshSettings,
  type ModelHandle,
  type MoveOptions,
  type Navigation,
  type ObjectEntry,
  type ObjectSettings,
  type Reading,
  type ReadSettings,
  type Region,
  type SavedState,
  type ScreenshotOptions,
  type SelectMode,
  type StandardView,
  type ToolName,
  type ToolState,
  type ViewerHandle,
  type ViewerState,
  type ViewerStore,
  type ViewOptions,
  type WorkerFactory,
} from '@facetry/core';
export type { LengthUnit, Source, Vec3 } from '@facetry/formats';
export { ReadError } from '@facetry/formats/read-error.ts';
export { Annotation, type AnnotationProps } from './annotation/annotation.tsx';
export { AtomCloud, type AtomCloudProps } from './atom-cloud/atom-cloud.tsx';
export { TransformGizmo, type TransformGizmoProps } from './gizmo/transform-gizmo.tsx';
export { Light, type LightProps } from './light/light.tsx';
export type { ViewerMessages } from './model-viewer/messages.ts';
export type { ModelViewerProps } from './model-viewer/model-viewer-props.ts';
export { ModelViewer } from './model-viewer/model-viewer.tsx';
export { AnyModel, type AnyModelProps } from './model/any-model.tsx';
export { useAtomFrame } from './model/use-atom-frame.ts';
export { PickableMesh, type PickableMeshProps } from './pickable-mesh/pickable-mesh.tsx';
export {
  useViewer,
  useViewerStore,
  ViewerProvider,
  type ViewerProviderProps,
} from './store/viewer-provider.tsx';
export { useMeasurements } from './tools/use-measurements.ts';
export { useMeshAnalysis, useSelectionArea } from './tools/use-mesh-figures.ts';
