import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { analyzeMesh } from '../analysis/analyze-mesh.ts';
import { concatBytes } from '../io/growable.ts';
import { encode, modelXml, pack, read, squareXml, threeMf } from '../mesh/fixtures/files.ts';
import { measure } from '../mesh/fixtures/measure.ts';

const OBJECT = `<object id="1">${squareXml()}</object>`;
const open = (...args) => read('a.3mf', threeMf(...args));
const move = (x) => `transform="1 0 0 0 1 0 0 0 1 ${x} 0 0"`;
const group = (id, ...components) =>
  `<object id="${id}"><components>${components.map((text) => `<component ${text}/>`).join('')}</components></object>`;

test('parts in several model files resolve, each with its own ids, and slicer names are kept', async () => {
  const root = group(
    1,
    'p:path="/3D/Objects/a.model" objectid="1"',
    `p:path="/3d/objects/b%20c.model" objectid="1" ${move(5)}`,
  );
  const mesh = await open(
    modelXml(root, '<item objectid="1" transform="2 0 0 0 1 0 0 0 1 0 0 7"/>'),
    {
      '3D/Objects/a.model': modelXml(OBJECT, ''),
      '3D/Objects/b c.model': modelXml(
        `<object id="1" name="lid &amp; &#x6708;">${squareXml().replaceAll('y="1"', 'y="3"')}</object>`,
        '',
      ),
      'Metadata/model_settings.config':
        '<config><object id="1"><metadata key="name" value="box"/></object></config>',
    },
  );
  expect(measure(mesh)).toEqual({ min: [0, 0, 7], max: [12, 3, 7], area: 8 });
  expect(mesh.parts.map(({ name }) => name)).toEqual(['box', 'lid & 月']);
});

test('the unit is carried into measurements, and coordinates stay as they are', async () => {
  expect(analyzeMesh(await open(modelXml(OBJECT, undefined, 'unit="inch"')))).toMatchObject({
    unit: 'in',
    area: 1,
  });
  expect(await open(modelXml(OBJECT))).toMatchObject({ unit: 'mm', upAxis: 'z' });
});

test('the root part is the one that the relationships name', async () => {
  const rels =
    '<Relationships><Relationship Target="/x/real.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>';
  const mesh = await open('not this', { '_rels/.rels': rels, 'x/real.model': modelXml(OBJECT) });
  expect(mesh.indices).toHaveLength(6);
});

test('any spelling of the XML gives the same mesh', async () => {
  const text = modelXml(OBJECT);
  const expected = await open(text);
  for (const variant of [
    text.replaceAll('"', "'"),
    text.replaceAll('="', ' = "').replaceAll(' ', '\r\n\t'),
    text.replace(/<(\/?)(?=\w)/g, '<$1c:'),
    text.replace(/<(vertex|triangle) ([^/]*)\/>/g, '<$1 $2></$1>'),
    text.replace(/(x="\d") (y="\d")/g, '$2 $1'),
    `\ufeff${text.replace('<vertices>', '<vertices><!-- <vertex x="9" y="9" z="9"/> --><![CDATA[<a>]]><!---->')}`,
  ]) {
    expect(await open(variant)).toEqual(expected);
  }
});

const BASES =
  '<basematerials id="5"><base name="red" displaycolor="#FF000080"/><base name="blue" displaycolor="#0000ff"/></basematerials>';
const COLORS =
  '<m:colorgroup id="6"><m:color color="#010203"/><m:color color="#040506"/></m:colorgroup>';
const painted = (resources, first, second, others) =>
  open(
    modelXml(`${resources}<object id="1" pid="5" pindex="1">${squareXml(first, second)}</object>`),
    others,
  );

test("base materials follow each triangle, with the object's as the default", async () => {
  const mesh = await painted(BASES, 'p1="0"');
  expect(mesh.materials).toEqual([
    { name: 'red', diffuse: [1, 0, 0], opacity: 128 / 255 },
    { name: 'blue', diffuse: [0, 0, 1] },
  ]);
  expect([...mesh.faceMaterials]).toEqual([0, 1]);
});

test('colour groups colour faces, or corners where those differ', async () => {
  expect([...(await painted(BASES + COLORS, 'pid="6" p1="1"')).faceColors]).toEqual([
    4, 5, 6, 0, 0, 255,
  ]);
  const { colors, indices } = await painted(
    COLORS,
    'pid="6" p1="0" p2="1" p3="0"',
    'pid="6" p1="1"',
  );
  expect([...indices].map((vertex) => colors[3 * vertex])).toEqual([1, 4, 1, 4, 4, 4]);
});

test('composites mix their bases, and texture groups give uvs and an image', async () => {
  const composite =
    '<m:compositematerials id="7" matid="5" matindices="0 1"><m:composite values="0.2 0.8"/></m:compositematerials>';
  expect([
    ...(await painted(BASES + composite, 'pid="7" p1="0"')).faceColors.subarray(0, 3),
  ]).toEqual([51, 0, 204]);
  const texture =
    '<m:texture2d id="8" path="/3D/t.png"/><m:texture2dgroup id="5" texid="8"><m:tex2coord u="0.5" v="1"/><m:tex2coord u="0" v="0.25"/></m:texture2dgroup>';
  const mesh = await painted(texture, 'p1="1" p2="0" p3="1"', '', { '3D/t.png': 'picture' });
  expect([...mesh.uvs]).toEqual([0, 0.25, 0.5, 1, 0, 0.25, 0, 0.25]);
  expect(mesh.materials[0].diffuseMap.bytes).toEqual(encode('picture'));
});

test('a zip64 archive reads', async () => {
  const [name, model] = ['3D/3dmodel.model', encode(modelXml(OBJECT))];
  const local = pack('PK\x03\x04', [['Uint16', ...Array(11).fill(0), name.length, 0]]);
  const data = concatBytes([local, encode(name), model]);
  const central = concatBytes([
    pack('PK\x01\x02', [
      ['Uint32', 0, 0, 0, 0, -1, -1],
      ['Uint16', name.length, 28, 0, 0, 0],
      ['Uint32', 0, -1],
    ]),
    pack(name, [
      ['Uint16', 1, 24],
      ['Uint32', model.length, 0, model.length, 0, 0, 0],
    ]),
  ]);
  const ends = [
    pack('PK\x06\x06', [['Uint32', 44, 0, 0, 0, 0, 1, 0, 1, 0, central.length, 0, data.length, 0]]),
    pack('PK\x06\x07', [['Uint32', 0, data.length + central.length, 0, 1]]),
    pack('PK\x05\x06', [
      ['Uint32', 0, -1, -1, -1],
      ['Uint16', 0],
    ]),
  ];
  expect(measure(await read('a.3mf', concatBytes([data, central, ...ends]))).area).toBe(1);
});

const doubling = Array.from({ length: 40 }, (_, i) =>
  group(i + 2, ...Array(2).fill(`objectid="${i + 1}"`)),
).join('');

test.each([
  [modelXml(group(1, 'objectid="1"')), 'malformed', 'contains itself'],
  [modelXml(OBJECT + doubling, '<item objectid="41"/>'), 'too-large', 'past the limit'],
  [modelXml(OBJECT, '<item objectid="9"/>'), 'malformed', 'object 9 is used but not defined'],
  [
    modelXml(OBJECT.replace('x="1"', 'x="1,5"')),
    'malformed',
    `(3D/3dmodel.model), byte ${modelXml(OBJECT).indexOf('<vertex x="1"')}: expected a number for x`,
  ],
  [modelXml(OBJECT.replace('v3="3"', 'v3="4"')), 'malformed', 'uses vertex 4'],
  [modelXml(OBJECT).replace('</model>', ''), 'truncated', 'ends inside <model>'],
  [`<!DOCTYPE a [<!ENTITY b "c">]>${modelXml(OBJECT)}`, 'malformed', 'DTD'],
  [modelXml('<a>'.repeat(600)), 'too-large', 'levels of XML'],
])('a faulty model is refused with its cause (%#)', async (model, code, cause) => {
  await expect(open(model)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});

test('a zip bomb, a cut archive and a zip of something else are each named', async () => {
  const bytes = threeMf(modelXml(OBJECT));
  const size = Buffer.from(bytes).indexOf('PK\x01\x02') + 24;
  await expect(read('a.3mf', bytes.with(size + 3, 0x7f))).rejects.toMatchObject({
    code: 'too-large',
  });
  await expect(read('a.3mf', bytes.slice().fill(0, size + 1, size + 4))).rejects.toThrow('damaged');
  await expect(read('a.3mf', bytes.subarray(0, 200))).rejects.toMatchObject({ code: 'truncated' });
  await expect(read('a.zip', zipSync({ 'a.stl': encode('solid') }))).rejects.toThrow(
    'holds no 3MF model',
  );
});
