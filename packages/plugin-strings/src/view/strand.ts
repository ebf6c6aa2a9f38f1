import { type Art, art, type FigureView, figureView, LIGHT, type Mesh } from '@splodge/view';
import { STRAND } from '../figures';

/** Places along a string. They crowd at its ends, where it flares. */
const RIBS = 21;
const ALONG = Array.from(
  { length: RIBS },
  (_, rib) => 0.5 - 0.5 * Math.cos((Math.PI * rib) / (RIBS - 1)),
);
/** It is drawn this much thicker than it is, so that the thinnest still shows. */
const PLUMPNESS = 2.2;
/** Cells over which an end flares into the goop. */
const FLARE = 5;
/** How far its middle droops down the page and bows aside, as shares of its length. */
const SAG = 0.05;
const SWAY = 0.025;
/** Cells above the paper at its tip. */
const TIP_HEIGHT = 6;

/** A strip whose top is the lit side and whose left half fades in. The stops are offset, grey and opacity. */
function strip(stops: readonly (readonly [number, string, number])[]): Art {
  const gradient = stops
    .map(
      ([at, grey, alpha]) => `<stop offset="${at}" stop-color="${grey}" stop-opacity="${alpha}"/>`,
    )
    .join('');
  return art(
    [0, 0, 4, 4],
    `<linearGradient id="g" x2="0" y2="1">${gradient}</linearGradient><linearGradient id="f"><stop stop-color="#000"/><stop offset=".5" stop-color="#fff"/></linearGradient><mask id="m"><rect width="4" height="4" fill="url(#f)"/></mask><rect width="4" height="4" fill="url(#g)" mask="url(#m)"/>`,
  );
}

// biome-ignore format: a table
const BODY = strip([[0, '#ddd', 0], [0.12, '#e6e6e6', 1], [0.35, '#fff', 1], [0.6, '#f2f2f2', 1], [0.88, '#b4aca8', 1], [1, '#b4aca8', 0]]);
// biome-ignore format: a table
const GLINT = strip([[0.18, '#fff', 0], [0.34, '#fff', 1], [0.52, '#fff', 0]]);
// biome-ignore format: a table
const SHADOW = strip([[0, '#3a3047', 0], [0.5, '#3a3047', 1], [1, '#3a3047', 0]]);

const RIBBON: Mesh = {
  positions: new Float32Array(4 * RIBS),
  uvs: Float32Array.from(ALONG.flatMap(() => [0, 0, 0, 1])),
  indices: Uint32Array.from(
    ALONG.slice(1).flatMap((_, rib) => [0, 1, 2, 1, 3, 2].map((corner) => 2 * rib + corner)),
  ),
};

export const strandView: FigureView = figureView(STRAND, (painter, pose) => {
  const { x, y, tipX, tipY, colour, sway } = pose;
  const length = Math.hypot(tipX - x, tipY - y);
  if (length < 1) return;
  const width = Math.min(3.2, PLUMPNESS * pose.width);
  // The unit normal on the lit side.
  const side = (y - tipY) * LIGHT.x + (tipX - x) * LIGHT.y > 0 ? 1 : -1;
  const litX = (side * (y - tipY)) / length;
  const litY = (side * (tipX - x)) / length;

  const shape = (height: number, spread: number): Mesh => {
    for (let rib = 0; rib < RIBS; rib++) {
      const along = ALONG[rib];
      const belly = 4 * along * (1 - along);
      const fromEnd = length * Math.min(along, 1 - along);
      // It fades in at its anchor, so that it melts into its heap.
      RIBBON.uvs[4 * rib] = RIBBON.uvs[4 * rib + 2] = 0.7 * Math.min(1, (along * length) / FLARE);
      const half = spread * (width * (0.72 - 0.36 * belly) + 1.8 * Math.exp(-fromEnd / FLARE));
      const bow = side * SWAY * sway * length * belly;
      const rise = (height * Math.sqrt(along)) / LIGHT.z;
      const midX = x + along * (tipX - x) + bow * litX - rise * LIGHT.x;
      const midY = y + along * (tipY - y) + bow * litY - rise * LIGHT.y + SAG * length * belly;
      RIBBON.positions[4 * rib] = midX + half * litX;
      RIBBON.positions[4 * rib + 1] = midY + half * litY;
      RIBBON.positions[4 * rib + 2] = midX - half * litX;
      RIBBON.positions[4 * rib + 3] = midY - half * litY;
    }
    return RIBBON;
  };

  painter.mesh(SHADOW, shape(TIP_HEIGHT * Math.min(1, length / 30), 1.5), {
    alpha: 0.2,
    band: 'shadows',
  });
  painter.mesh(BODY, shape(0, 1), { tint: colour, alpha: 1 - 0.15 * pose.clarity, band: 'things' });
  painter.mesh(GLINT, RIBBON, { alpha: 0.75 * pose.gloss, band: 'things' });
});
