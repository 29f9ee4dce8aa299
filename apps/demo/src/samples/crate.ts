import { randomLcg } from 'd3-random';
import { box } from './box.ts';

type Pen = CanvasRenderingContext2D;

/** In pixels. */
const [SIZE, RIM] = [512, 46];
const PLANKS = 5;

/** A unit cube whose every side shows a whole texture. */
export const crateMesh = box(1, 1, 1);

function paint(...layers: ((pen: Pen) => void)[]): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  for (const layer of layers) layer(pen);
  return canvas;
}

function black(pen: Pen): void {
  pen.fillRect(0, 0, SIZE, SIZE);
}

function wood(pen: Pen): void {
  const random = randomLcg(3);
  const height = (SIZE - 2 * RIM) / PLANKS;
  for (let plank = 0; plank < PLANKS; plank++) {
    const top = RIM + plank * height;
    pen.fillStyle = `hsl(${27 + 6 * random()} 50% ${46 + 9 * random()}%)`;
    pen.fillRect(0, top, SIZE, height);
    for (let line = 0; line < 60; line++) {
      const level = top + height * random();
      const near = (): number => level + 16 * (random() - 0.5);
      pen.strokeStyle = `hsl(22 60% ${random() < 0.7 ? 20 : 75}% / ${0.2 * random()})`;
      pen.lineWidth = 0.6 + 1.6 * random();
      pen.stroke(new Path2D(`M0 ${near()}C170 ${near()} 340 ${near()} ${SIZE} ${near()}`));
    }
    pen.fillStyle = '#2b1809';
    pen.fillRect(0, top - 2, SIZE, 4);
  }
}

/** Brushed and riveted, at this lightness in percent. */
function steelRim(lightness: number): (pen: Pen) => void {
  return (pen) => {
    const random = randomLcg(5);
    const grey = (change: number, alpha = 1): string =>
      `hsl(215 7% ${lightness + change}% / ${alpha})`;
    for (let side = 0; side < 4; side++) {
      pen.fillStyle = grey(0);
      pen.fill(new Path2D(`M0 0H${SIZE}l${-RIM} ${RIM}H${RIM}Z`));
      for (let scratch = 0; scratch < 90; scratch++) {
        const y = RIM * random();
        const x = y + (SIZE - 2 * y) * random();
        pen.fillStyle = grey(40 * (random() - 0.5), 0.3);
        pen.fillRect(x, y, Math.min(120 * random(), SIZE - y - x), 1);
      }
      pen.fillStyle = grey(-28);
      pen.fillRect(RIM - 3, RIM - 3, SIZE - 2 * RIM + 6, 3);
      for (let rivet = 1; rivet <= 5; rivet++) {
        const x = RIM / 2 + (rivet * (SIZE - RIM)) / 5;
        const dome = pen.createRadialGradient(x, RIM / 2, 1, x, RIM / 2, 10);
        dome.addColorStop(0, grey(25));
        dome.addColorStop(0.85, grey(-25));
        dome.addColorStop(1, grey(-25, 0));
        pen.fillStyle = dome;
        pen.fillRect(x - 10, RIM / 2 - 10, 20, 20);
      }
      pen.transform(0, 1, -1, 0, SIZE, 0);
    }
  };
}

function glowingGem(pen: Pen): void {
  Object.assign(pen, { strokeStyle: '#5ff2d0', shadowColor: '#18d8b0', shadowBlur: 24 });
  Object.assign(pen, { lineWidth: 7, lineJoin: 'round' });
  pen.stroke(
    new Path2D('M196 160h120l56 72-116 136-116-136ZM140 232h232M256 160l-48 72 48 136 48-136Z'),
  );
}

function thisWayUp(pen: Pen): void {
  pen.fillStyle = '#b3201c';
  for (const x of [196, 316]) pen.fill(new Path2D(`M${x} 130l50 80h-32v120h-36v-120h-32Z`));
  pen.fillRect(146, 346, 220, 30);
}

export type CrateMaps = Record<
  'diffuseMap' | 'specularMap' | 'emissiveMap' | 'mixMap',
  HTMLCanvasElement
>;

let maps: CrateMaps | undefined;

/** Named as a material names them. Only the steel rim shines. Every call gives the same canvases. */
export function crateMaps(): CrateMaps {
  return (maps ??= {
    diffuseMap: paint(wood, steelRim(46)),
    specularMap: paint(black, steelRim(80)),
    emissiveMap: paint(black, glowingGem),
    mixMap: paint(thisWayUp),
  });
}
