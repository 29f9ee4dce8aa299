import type { LengthUnit } from '@facetry/formats';
import { MathUtils, Vector3 } from 'three';
import type { Model } from '../model/model.ts';
import { findModel } from '../store/find-model.ts';
import type { ObjectEntry } from '../store/object-entry.ts';
import { MEASURES } from '../store/tool-state.ts';
import type { ViewerStore } from '../store/viewer-state.ts';
import { formatQuantity } from './format-quantity.ts';
import { locate, toWorld } from './locate.ts';
import type { Anchor, Measurement, Reading } from './measurement.ts';
import { minimumImage } from './minimum-image.ts';

const METRES: Record<LengthUnit, number> = {
  Å: 1e-10,
  nm: 1e-9,
  µm: 1e-6,
  mm: 1e-3,
  cm: 1e-2,
  m: 1,
  in: 0.0254,
  ft: 0.3048,
};

export interface Place {
  model: Model;
  /** In its file coordinates. */
  point: Vector3;
}

export function unitOf(entry: ObjectEntry | undefined): LengthUnit | undefined {
  return entry?.unit ?? entry?.fileUnit;
}

/** Null unless every anchor can be found. */
export function placesOf(store: ViewerStore, anchors: readonly Anchor[]): Place[] | null {
  const places = anchors.flatMap((anchor) => {
    const model = findModel(store, anchor.objectId);
    const point = model && locate(model, anchor);
    return point ? [{ model, point }] : [];
  });
  return places.length === anchors.length ? places : null;
}

function legsOf(points: Vector3[]): Vector3[] {
  return points.slice(1).map((point, n) => point.clone().sub(points[n]));
}

/** A dihedral has IUPAC's sign: positive if, seen along the middle leg, the far one is clockwise. */
function valueOf([a, b, c]: Vector3[]): number {
  if (!b) return a.length();
  const normal = a.clone().cross(b);
  if (!c) return MathUtils.radToDeg(Math.atan2(normal.length(), -a.dot(b)));
  const next = b.clone().cross(c);
  return MathUtils.radToDeg(Math.atan2(b.length() * a.dot(next), normal.dot(next)));
}

/** A length between models has a unit only if they are all drawn to one scale. */
function worldUnit(models: Model[]): { unit?: LengthUnit; scale: number } {
  const scales = models.map((model) => model.getWorldScale(new Vector3()).toArray().map(Math.abs));
  const metres = models.flatMap(({ entry }, n) =>
    scales[n].map((scale) => (METRES[unitOf(entry)!] ?? NaN) / scale),
  );
  const agree = metres.every((it) => Math.abs(it / metres[0] - 1) < 1e-6);
  return agree ? { unit: unitOf(models[0].entry), scale: scales[0][0] } : { scale: 1 };
}

function measure(places: Place[]): Pick<Reading, 'value' | 'unit' | 'minimumImage'> {
  const models = [...new Set(places.map((place) => place.model))];
  const isLength = places.length === 2;
  if (models.length > 1) {
    const value = valueOf(legsOf(places.map(({ model, point }) => toWorld(model, point))));
    const { unit, scale } = worldUnit(models);
    return isLength ? { value: value / scale, unit } : { value, unit: '°' };
  }
  // A model's own transform only places it: its measures are those of the file.
  const [{ entry }] = models;
  const legs = legsOf(places.map((place) => place.point));
  const images = legs.map((leg) => (entry.cell ? minimumImage(leg, entry.cell) : leg));
  return {
    value: valueOf(legs),
    unit: isLength ? unitOf(entry) : '°',
    ...(images.some((image, n) => !image.equals(legs[n])) && { minimumImage: valueOf(images) }),
  };
}

/** A measurement's value now: it follows the frame, moved atoms and the unit. */
export function readMeasurement(store: ViewerStore, measurement: Measurement): Reading {
  const kind = MEASURES[measurement.anchors.length - 2];
  const places = placesOf(store, measurement.anchors);
  if (!places) return { ...measurement, kind, value: null, text: '–' };
  const measured = measure(places);
  return {
    ...measurement,
    kind,
    ...measured,
    text: formatQuantity(measured.value!, measured.unit),
  };
}
