import { type Art, art, type FigureView, figureView, PALETTE, tones } from '@splodge/view';
import { FIGURE, SIZE, SLANT } from '../run/domino';
import { PICTURES } from './art';

const { red, orange, yellow, green, blue, purple } = PALETTE;
/** Each takes the next colour for its edges, so a run is a rainbow. */
const EDGES = [red, orange, yellow, green, blue, purple].map((colour) => {
  const { base, outline } = tones(colour);
  return art(
    [0, 0, 16, 5],
    `<rect x=".3" y=".3" width="15.4" height="4.4" rx=".6" fill="${base}" stroke="${outline}" stroke-width=".6"/>`,
  );
});
const EDGE_UVS = new Float32Array([0, 0, 1, 0, 1, 1, 0, 1]);
/** A flat domino's picture, less its margin. */
const FACE_UVS = new Float32Array([0.025, 0.07, 0.975, 0.07, 0.975, 0.93, 0.025, 0.93]);
const QUAD = new Uint32Array([0, 1, 2, 0, 2, 3]);
/** A corner's bits say whether it is at the top, the right and the front. Each side runs clockwise from outside. */
// biome-ignore format: the two faces, and then the four edges
const SIDES = [
  [4, 5, 7, 6], [2, 3, 1, 0],
  [0, 1, 5, 4], [6, 7, 3, 2], [1, 3, 7, 5], [2, 0, 4, 6],
];

/** A box on its end, which turns about the front edge of its foot. */
export const standingDomino: FigureView = figureView(FIGURE, (painter, pose) => {
  const { x, y, z, angle, lean, upX, upY, owner } = pose;
  const [c, s, out, high] = [Math.cos(angle), Math.sin(angle), Math.sin(lean), Math.cos(lean)];
  const corners = Array.from({ length: 8 }, (_, bits) => {
    const along = bits & 1 ? SIZE.height : 0;
    const aside = (bits & 2 ? 0.5 : -0.5) * SIZE.width;
    const behind = bits & 4 ? 0 : SIZE.thickness;
    const ahead = SIZE.thickness / 2 + along * out - behind * high;
    const above = z + along * high + behind * out;
    return [
      x + ahead * c - aside * s + above * (SLANT.up * upX - SLANT.right * upY),
      y + ahead * s + aside * c + above * (SLANT.up * upY + SLANT.right * upX),
    ];
  });
  const face = PICTURES.domino[owner % PICTURES.domino.length];
  const reach = (SIZE.height * out + SIZE.thickness * high) / 2;
  const middle = { x: x + reach * out * c, y: y + reach * out * s };
  painter.shadow(face, { ...middle, angle, scaleX: reach / 17, scaleY: 0.85 }, z + 2 + 3 * high);
  for (const [at, side] of SIDES.entries()) {
    const [[ax, ay], [bx, by], [cx, cy]] = side.map((corner) => corners[corner]);
    if ((bx - ax) * (cy - ay) - (by - ay) * (cx - ax) >= 0) continue;
    const positions = new Float32Array(side.flatMap((corner) => corners[corner]));
    const [picture, uvs] = at < 2 ? [face, FACE_UVS] : [EDGES[owner % EDGES.length], EDGE_UVS];
    painter.mesh(picture, { positions, uvs, indices: QUAD });
  }
});

/** Three in a row, going over. */
export const RUN_ICON: Art = art(
  [-30, -30, 60, 60],
  [2, 1, 0]
    .map(
      (at) =>
        `<g transform="translate(${18 * at - 21} 17) rotate(${[26, 13, 0][at] - 90}) translate(17.5) scale(1 .9)">${PICTURES.domino[at].body}</g>`,
    )
    .join(''),
);
