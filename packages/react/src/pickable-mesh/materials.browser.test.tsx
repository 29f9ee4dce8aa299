import {
  Color,
  Euler,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
  Quaternion,
  ShaderMaterial,
  BufferAttribute,
  Vector3,
} from 'three';
import { describe, expect, test } from 'vitest';
import { glCallsDuring } from '../../../../testing/gl-calls.ts';
import {
  assembly,
  ball,
  BLACK,
  BLUE,
  cube,
  GREEN,
  meshOf,
  mountMesh,
  nearestFace,
  RED,
  spreadPixels,
  triangleOf,
  UNLIT,
  WHITE,
} from '../../../../testing/mount-mesh.tsx';

const square = {
  ...meshOf([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], [0, 1, 2, 0, 2, 3]),
  uvs: Float32Array.of(0, 0, 1, 0, 1, 1, 0, 1),
};

/** Four colours, from the top left in reading order. */
function quarters(...colors) {
  const canvas = new OffscreenCanvas(32, 32);
  const context = canvas.getContext('2d')!;
  colors.forEach((fillStyle, i) =>
    Object.assign(context, { fillStyle }).fillRect(16 * (i % 2), 16 * (i >> 1), 16, 16),
  );
  return canvas;
}

const quartersOf = ({ colorAt }) => [
  colorAt(-0.5, 0.5, 0),
  colorAt(0.5, 0.5, 0),
  colorAt(-0.5, -0.5, 0),
  colorAt(0.5, -0.5, 0),
];

describe('lighting', () => {
  const lights = [
    {
      type: 'point',
      position: [1, 1.5, 4],
      ambient: [0.1, 0.2, 0.1],
      diffuse: [0.9, 0.7, 0.6],
      specular: [1, 0.9, 0.8],
    },
    {
      type: 'directional',
      direction: [1, 0.2, -0.5],
      ambient: [0.1, 0, 0.2],
      diffuse: [0.2, 0.3, 0.4],
      specular: [0.3, 0.3, 0.6],
    },
  ];
  const surface = {
    ambient: [0.5, 0.3, 0.2],
    diffuse: [0.3, 0.5, 0.6],
    specular: [0.6, 0.5, 0.4],
    shininess: 12,
  };

  function formula(model, point, n) {
    const v = new Vector3(0, 0, 6).sub(point).normalize();
    const color = [0, 0, 0];
    for (const light of lights) {
      const l = (
        light.position
          ? new Vector3(...light.position).sub(point)
          : new Vector3(...light.direction).negate()
      ).normalize();
      const c =
        model === 'phong'
          ? l.clone().negate().reflect(n).dot(v)
          : n.dot(l.clone().add(v).normalize());
      const shares = {
        ambient: 1,
        diffuse: Math.max(n.dot(l), 0),
        specular: n.dot(l) > 0 ? Math.max(c, 0) ** surface.shininess : 0,
      };
      for (const [term, share] of Object.entries(shares))
        color.forEach((_, k) => (color[k] += light[term][k] * surface[term][k] * share));
    }
    return new Color(...color)
      .convertLinearToSRGB()
      .toArray()
      .map((value) => 255 * Math.min(value, 1));
  }

  test.each([
    ['phong', [1, 1, 1], 'crease'],
    ['blinn-phong', [1, 1, 1], 'flat'],
    ['phong', [1.6, 0.6, 1.1], 'flat'],
    ['blinn-phong', [-1.6, 0.6, 1.1], 'crease'],
  ])(
    'follows the %s formula within 2 of 255 at the scale %j with %s normals',
    async (model, scale, normals) => {
      const rotation = [0.4, 0.3, 0.2];
      const view = await mountMesh({
        data: ball(0),
        material: { model, ...surface },
        scale,
        rotation,
        normals,
      });
      view.store.getState().setLights(lights);
      await view.viewer.whenSettled();
      const world = ball(0);
      const toWorld = new Matrix4().compose(
        new Vector3(),
        new Quaternion().setFromEuler(new Euler(...rotation)),
        new Vector3(...scale),
      );
      new BufferAttribute(world.positions, 3).applyMatrix4(toWorld);
      const picture = view.pixels();
      const errors = spreadPixels(7).flatMap(([x, y]) => {
        const hit = nearestFace(world, view.rayAt(x, y));
        const inside = () =>
          [-1, 1].every((dx) =>
            [-1, 1].every(
              (dy) => nearestFace(world, view.rayAt(x + dx, y + dy))?.face === hit.face,
            ),
          );
        if (!hit || !inside()) return [];
        const normal = triangleOf(world, hit.face)
          .getNormal(new Vector3())
          .multiplyScalar(Math.sign(scale[0]));
        expect(new Vector3(...view.viewer.pick(x, y)!.normal).distanceTo(normal)).toBeLessThan(
          1e-5,
        );
        return formula(model, hit.point, normal).map((value, k) =>
          Math.abs(value - picture.at(x, y)[k]),
        );
      });
      expect(errors.length).toBeGreaterThan(600);
      expect(Math.max(...errors)).toBeLessThanOrEqual(2);
    },
  );

  test('follows GGX with Smith masking and Schlick reflectance for pbr, within 2 of 255', async () => {
    const [diffuse, metalness, roughness] = [[0.8, 0.4, 0.1], 0.6, 0.55];
    const view = await mountMesh({
      data: square,
      material: { model: 'pbr', diffuse, metalness, roughness },
    });
    const [position, grey] = [
      [0.6, 0.3, 0.8],
      [0.4, 0.4, 0.4],
    ];
    view.store.getState().setLights([{ type: 'point', position, diffuse: grey, specular: grey }]);
    await view.viewer.whenSettled();
    const [a2, picture] = [roughness ** 4, view.pixels()];
    const lambda = ({ z }) => (Math.sqrt(1 + a2 * (1 / z ** 2 - 1)) - 1) / 2;
    const errors = spreadPixels(7).flatMap(([x, y]) => {
      const point = nearestFace(square, view.rayAt(x, y))?.point;
      if (!point || Math.max(Math.abs(point.x), Math.abs(point.y)) > 0.9) return [];
      const [l, v] = [position, [0, 0, 6]].map((to) => new Vector3(...to).sub(point).normalize());
      const h = l.clone().add(v).normalize();
      const spread = a2 / (h.z ** 4 * (a2 + 1 / h.z ** 2 - 1) ** 2);
      const lobe = spread / (1 + lambda(l) + lambda(v)) / (4 * l.z * v.z);
      const linear = diffuse.map((base) => {
        const headOn = 0.04 + (base - 0.04) * metalness;
        const fresnel = headOn + (1 - headOn) * (1 - v.dot(h)) ** 5;
        return 0.4 * l.z * (base * (1 - metalness) + fresnel * lobe);
      });
      const expected = new Color(...linear).convertLinearToSRGB().toArray();
      return expected.map((value, k) => Math.abs(255 * value - picture.at(x, y)[k]));
    });
    expect(errors.length).toBeGreaterThan(600);
    expect(Math.max(...errors)).toBeLessThanOrEqual(2);
  });

  test('a change of light, material value or camera compiles nothing and uploads no geometry', async () => {
    const view = await mountMesh({ data: ball(3) });
    const seen = new Set([String(view.colorAt(0.2, 0.2, 1))]);
    const { compiles, bufferUploads } = await glCallsDuring(async () => {
      for (const material of [
        { diffuse: 'red', shininess: 5 },
        { model: 'phong', specular: 'blue' },
        { opacity: 0.5 },
        UNLIT,
        {},
      ]) {
        await view.set({ material });
        seen.add(String(view.colorAt(0.2, 0.2, 1)));
      }
      view.store.getState().setLights([...lights, lights[0]]);
      await view.look({ position: [3, 1, 4], projection: 'orthographic' });
    });
    expect([seen.size, compiles.length, bufferUploads.length]).toEqual([5, 0, 0]);
  });
});

describe('maps', () => {
  test('a diffuse map is upright whether it is a canvas, a file or a URL, and a second one mixes over it', async () => {
    const image = quarters('red', 'lime', 'blue', 'white');
    const blob = await image.convertToBlob();
    const view = await mountMesh({ data: square });
    for (const diffuseMap of [image, blob, URL.createObjectURL(blob)]) {
      await view.set({ material: { model: 'unlit', diffuseMap } });
      expect(quartersOf(view)).toEqual([RED, GREEN, BLUE, WHITE]);
    }
    await view.set({
      material: {
        model: 'unlit',
        diffuseMap: image,
        mixMap: quarters('blue', 'transparent', 'black', 'transparent'),
        mix: 0.5,
      },
    });
    expect(quartersOf(view).flat()).toEqual(
      [[188, 0, 188, 255], GREEN, [0, 0, 188, 255], WHITE]
        .flat()
        .map((value) => expect.closeTo(value, -0.5)),
    );
  });

  test('only what a specular map marks shines, and an emissive map needs no light', async () => {
    const material = {
      diffuse: 'black',
      shininess: 0.001,
      specularMap: quarters('red', 'black', 'black', 'black'),
      emissiveMap: quarters('black', 'black', 'black', 'lime'),
    };
    const view = await mountMesh({ data: square, material });
    view.store
      .getState()
      .setLights([{ type: 'directional', direction: [0, 0, -1], specular: 'white' }]);
    await view.viewer.whenSettled();
    expect(quartersOf(view)).toEqual([RED, BLACK, BLACK, GREEN]);
  });

  test("an image that cannot be read is an error if it is the caller's and a warning if it is the file's", async () => {
    const materials = [
      { name: 'wood', diffuseMap: { name: 'wood.png', bytes: new Uint8Array(9) } },
    ];
    const view = await mountMesh({ data: { ...square, materials }, material: UNLIT });
    expect([view.errors, view.store.getState().objects.it.warnings]).toEqual([
      [],
      [expect.stringContaining('wood.png')],
    ]);
    await view.set({ material: { ...UNLIT, diffuseMap: new File(['no'], 'steel.jpg') } });
    expect(view.errors.map(({ message }) => message)).toEqual([
      expect.stringContaining('steel.jpg'),
    ]);
    expect(view.colorAt(0, 0, 0)).toEqual(WHITE);
  });
});

describe('colours', () => {
  test("of faces and vertices take the place of the material's", async () => {
    const view = await mountMesh({
      data: { ...square, faceColors: Uint8Array.of(200, 30, 7, 0, 0, 255) },
      material: UNLIT,
    });
    expect([view.colorAt(0.5, -0.5, 0), view.colorAt(-0.5, 0.5, 0)]).toEqual([
      [200, 30, 7, 255],
      BLUE,
    ]);
    await view.set({
      data: { ...square, colors: Uint8Array.of(255, 0, 0, 0, 255, 0, 0, 255, 0, 255, 0, 0) },
    });
    expect(view.colorAt(0, 0, 0).slice(0, 3)).toEqual(
      [188, 188, 0].map((value) => expect.closeTo(value, -0.8)),
    );
  });

  test("of the file's materials show until the caller gives a diffuse colour", async () => {
    const bytes = new Uint8Array(
      await (await quarters(...Array(4).fill('blue')).convertToBlob()).arrayBuffer(),
    );
    const materials = [
      { name: 'paint', diffuse: [1, 0, 0] },
      { name: 'print', diffuseMap: { name: 'blue.png', bytes } },
    ];
    const view = await mountMesh({
      data: { ...square, materials, faceMaterials: Uint16Array.of(0, 1) },
      material: { model: 'unlit' },
    });
    const halves = () => [view.colorAt(0.5, -0.5, 0), view.colorAt(-0.5, 0.5, 0)];
    expect(halves()).toEqual([RED, BLUE]);
    await view.set({ material: UNLIT });
    expect(halves()).toEqual([WHITE, WHITE]);
  });

  test('of a translucent solid blend its far side and then its near one', async () => {
    const faceColors = new Uint8Array(36).map((_, i) => 255 * +(i % 3 === (i < 30 ? 0 : 2)));
    const view = await mountMesh({
      data: { ...cube(), faceColors },
      material: { model: 'unlit', opacity: 0.5 },
    });
    expect(view.colorAt(0.1, 0.3, 1)).toEqual(
      [128, 0, 64, 255].map((value) => expect.closeTo(value, -0.5)),
    );
  });
});

describe("the caller's own material", () => {
  test("gets the geometry's attributes, and faces are still picked and marked", async () => {
    const geometry = new PlaneGeometry(2, 2).setAttribute(
      'glow',
      new BufferAttribute(new Float32Array(4).fill(1), 1),
    );
    const material = new ShaderMaterial({
      vertexShader:
        'in float glow; out float green; void main() { green = glow; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }',
      fragmentShader: 'in float green; void main() { gl_FragColor = vec4(0.0, green, 0.0, 1.0); }',
    });
    const view = await mountMesh({
      geometry,
      material,
      defaultSelection: [1],
      selectionColor: 'red',
    });
    expect(view.colorAt(-0.5, 0.5, 0)).toEqual(GREEN);
    const [red, green] = view.colorAt(0.5, -0.5, 0);
    expect(red).toBeGreaterThan(green + 100);
    expect(view.viewer.pick(...view.project([0.5, -0.5, 0]))?.index).toBe(1);
    await view.look({ position: [0, 0, -6] });
    expect([view.colorAt(-0.5, 0.5, 0), view.viewer.pick(100, 70)]).toEqual([BLACK, null]);
  });

  test('obeys hidden parts and clip planes, and is left unchanged', async () => {
    const material = new MeshBasicMaterial({ color: 'blue' });
    const view = await mountMesh({
      data: assembly([-1, 0, 1].map((x) => cube(0.5, [x, 0, 0]))),
      material,
      hiddenParts: [1],
    });
    view.store.getState().setClipPlanes([{ normal: [-1, 0, 0], constant: 0.5 }]);
    await view.viewer.whenSettled();
    expect([-1, 0, 1].map((x) => view.colorAt(x, 0, 0))).toEqual([BLUE, BLACK, BLACK]);
    expect(material.clippingPlanes).toBe(null);
  });
});
