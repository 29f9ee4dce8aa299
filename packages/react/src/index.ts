export {
  createViewerStore,
  DEFAULT_LIGHTS,
  IndexSet,
  linkCameras,
  MATERIAL_PRESETS,
  STANDARD_VIEWS,
  type AtomData,
  type CameraMatrices,
  type CameraState,
  type ClipPlane,
  type ColorValue,
  type FrustumSides,
  type Hit,
  type Label,
  type LightState,
  type MaterialSettings,
  type MeshInput,
  type ModelHandle,
  type MoveOptions,
  type Navigation,
  type ObjectEntry,
  type ObjectSettings,
  type ReadSettings,
  type ScreenshotOptions,
  type SelectMode,
  type StandardView,
  type ViewOptions,
  type ViewerHandle,
  type ViewerState,
  type ViewerStore,
} from '@facetry/core';
export { ReadError } from '@facetry/formats/read-error.ts';
export type { LengthUnit, Source, Vec3 } from '@facetry/formats';
export { AtomCloud, type AtomCloudProps } from './atom-cloud/atom-cloud.tsx';
export { TransformGizmo, type TransformGizmoProps } from './gizmo/transform-gizmo.tsx';
export { Light, type LightProps } from './light/light.tsx';
export { AnyModel, type AnyModelProps } from './model/any-model.tsx';
export { useAtomFrame } from './model/use-atom-frame.ts';
export type { ViewerMessages } from './model-viewer/messages.ts';
export type { ModelViewerProps } from './model-viewer/model-viewer-props.ts';
export { ModelViewer } from './model-viewer/model-viewer.tsx';
export { PickableMesh, type PickableMeshProps } from './pickable-mesh/pickable-mesh.tsx';
export { useViewer, useViewerStore, ViewerProvider } from './store/viewer-provider.tsx';
export { COLOR_MAPS, DEFAULT_CREASE_ANGLE, DEFAULT_MATERIAL } from '@facetry/core';
export { MAX_CLIP_PLANES, MAX_LIGHTS, type Bounds, type ExpressionProblem } from '@facetry/core';
export { formatQuantity, MAX_LABELS, type Anchor, type ExportOptions } from '@facetry/core';
export type { Group, Measurement, Reading, Region, SavedState } from '@facetry/core';
export type { ToolName, ToolState } from '@facetry/core';
export { Annotation, type AnnotationProps } from './annotation/annotation.tsx';
export { useMeasurements } from './tools/use-measurements.ts';
export { useMeshAnalysis, useSelectionArea } from './tools/use-mesh-figures.ts';
export { setWorkerFactory, type WorkerFactory } from '@facetry/core';
