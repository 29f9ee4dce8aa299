export type { AtomData, AtomSettings, ExpressionProblem } from './atoms/atom-settings.ts';
export { choosesView } from './camera/camera-actions.ts';
export type { CameraMatrices, MoveOptions, ViewOptions } from './camera/camera-director.ts';
export type { CameraState, FrustumSides } from './camera/camera-state.ts';
export { linkCameras } from './camera/link-cameras.ts';
export { STANDARD_VIEWS, type StandardView } from './camera/standard-views.ts';
export { orientationOf } from './camera/view-volume.ts';
export { COLOR_MAPS } from './coloring/color-settings.ts';
export type { Navigation } from './controls/navigation.ts';
export { LightBinding } from './lighting/light-binding.ts';
export { DEFAULT_LIGHTS, type LightState } from './lighting/light.ts';
export { headStart } from './loading/head-start.ts';
export type { ReadSettings } from './loading/open-input.ts';
export { formatQuantity } from './measure/format-quantity.ts';
export type { Anchor, Measurement, Reading } from './measure/measurement.ts';
export {
  placeAnnotation,
  type AnnotationPlace,
  type AnnotationTarget,
} from './measure/place-annotation.ts';
export { readMeasurement, unitOf } from './measure/read-measurement.ts';
export { DEFAULT_CREASE_ANGLE, type MeshInput, type MeshSettings } from './mesh/mesh-settings.ts';
export type { Hit } from './model/hit.ts';
export type { ModelHandle } from './model/model-handle.ts';
export type { ModelSource } from './model/model-loader.ts';
export type { ModelEvents } from './model/model-events.ts';
export { Model } from './model/model.ts';
export type { Stage } from './model/stage.ts';
export { toError } from './model/to-error.ts';
export type { SavedState } from './saved-state/saved-state.ts';
export { IndexSet } from './selection/index-set.ts';
export type { ColorValue } from './shading/color.ts';
export { DEFAULT_MATERIAL, MATERIAL_PRESETS, type MaterialSettings } from './shading/material.ts';
export { MAX_CLIP_PLANES, MAX_LIGHTS } from './shading/shading.glsl.ts';
export { createViewerStore, type InitialViewerState } from './store/create-viewer-store.ts';
export { findModel, watchModels } from './store/find-model.ts';
export { linksOf } from './store/links.ts';
export type { Bounds, CommonSettings, ObjectEntry, ObjectSettings } from './store/object-entry.ts';
export { patched } from './store/patched.ts';
export { changesOf, commit } from './store/requests.ts';
export { sameValue } from './store/same-value.ts';
export type { Group, ToolName, ToolState } from './store/tool-state.ts';
export type {
  ClipPlane,
  Label,
  SelectMode,
  ViewerState,
  ViewerStore,
} from './store/viewer-state.ts';
export { watch } from './store/watch.ts';
export type { ExportOptions } from './tools/export-marks.ts';
export { loadMeshFigures } from './tools/load-mesh-figures.ts';
export type { Region } from './tools/region/pixel-region.ts';
export { HostStage } from './viewer/host-stage.ts';
export type { ScreenshotOptions, ViewerHandle } from './viewer/viewer-handle.ts';
export type { ViewerOptions } from './viewer/viewer-setup.ts';
export { Viewer } from './viewer/viewer.ts';
export { setWorkerFactory, type WorkerFactory } from './workers/worker-factory.ts';
