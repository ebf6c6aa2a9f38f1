import { PAGE_HEIGHT, PAGE_WIDTH, type Pose } from '@splodge/kernel';
import { blendTints, type Mesh, type Painter } from '@splodge/view';
import { CREASE } from '../half';
import { BLANK, SHADE } from './art';

/** The flap is drawn in this many strips, so that it can bend and come nearer. */
const STRIPS = 32;
/** Cells from the paper to the eye. */
const EYE = 1700;
/** Radians by which its free edge leads its crease, half way over. */
const CURL = 0.7;
const SHADOW = 0x2e1830;
const PAD = 0x9c7a52;
/** Over what lies flat, and under the things that are held up and their shadows. */
const BAND = 'shadows';

const quad: Mesh = {
  positions: new Float32Array(8),
  uvs: new Float32Array(8),
  indices: Uint32Array.of(0, 1, 2, 2, 1, 3),
};

/** An upright band between two lines that may differ in length. It shows its picture from `from` to `to` across. */
function between(
  x: number,
  scale: number,
  nextX: number,
  nextScale: number,
  from = 0,
  to = 1,
): Mesh {
  const middle = PAGE_HEIGHT / 2;
  // biome-ignore format: four corners
  quad.positions.set([
    x, middle * (1 - scale), x, middle * (1 + scale),
    nextX, middle * (1 - nextScale), nextX, middle * (1 + nextScale),
  ]);
  quad.uvs.set([from, 0, from, 1, to, 0, to, 1]);
  return quad;
}

/** A picture's own edges are soft, so a flat colour is read from its middle. */
function flatColour(mesh: Mesh): Mesh {
  mesh.uvs.fill(0.5);
  return mesh;
}

/** The right half of the sheet, turning over onto the left. The next sheet of the pad shows beneath it. */
export function drawFlap(painter: Painter, { shut, colour }: Pose<'shut' | 'colour'>): void {
  if (shut === 0) return;
  const angle = Math.PI * shut;
  const raised = Math.sin(angle);
  const under = blendTints(colour, PAD, 0.3);
  painter.mesh(BLANK, flatColour(between(CREASE, 1, PAGE_WIDTH, 1)), { tint: under, band: BAND });
  const reach = Math.max(14, CREASE * (Math.cos(angle) + 0.6 * raised));
  painter.mesh(SHADE, between(CREASE, 1, Math.min(PAGE_WIDTH, CREASE + reach), 1), {
    alpha: 0.45,
    band: BAND,
  });
  if (shut > 0.5) {
    const edge = Math.max(0, CREASE * (1 + 1.6 * Math.cos(angle)));
    painter.mesh(SHADE, between(CREASE, 1, edge, 1), { alpha: 0.6, band: BAND });
  }

  const curl = painter.reducedMotion ? 0 : CURL * raised;
  let [across, up, x, scale] = [0, 0, CREASE, 1];
  for (let strip = 0; strip < STRIPS; strip++) {
    const lean = angle + curl * (strip / STRIPS - 0.5);
    across += (CREASE / STRIPS) * Math.cos(lean);
    up += (CREASE / STRIPS) * Math.sin(lean);
    const nextScale = EYE / (EYE - up);
    const nextX = CREASE + across * nextScale;
    const mesh = between(
      x,
      scale,
      nextX,
      nextScale,
      0.5 + strip / (2 * STRIPS),
      0.5 + (strip + 1) / (2 * STRIPS),
    );
    const dim = Math.sin(lean) * Math.sin(lean);
    if (nextX > x)
      painter.sheet?.(mesh, { tint: blendTints(0xffffff, SHADOW, 0.1 * dim), band: BAND });
    else
      painter.mesh(BLANK, flatColour(mesh), {
        tint: blendTints(colour, SHADOW, 0.03 + 0.25 * dim),
        band: BAND,
      });
    [x, scale] = [nextX, nextScale];
  }
}
