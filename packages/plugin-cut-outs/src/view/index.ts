import type { Pose } from '@splodge/kernel';
import { figureView, nearness, type Painter, SIDES, type View } from '@splodge/view';
import { bandAt, CUT_LINE, CUT_OUT, TEXELS_PER_CELL } from '../figures';
import { BLADE, SCISSORS } from './art';
import { drawPiece, PIECE_SHADER, uvsOf } from './piece';
import { words } from './words';

export { drawPiece, PIECE_SHADER, type PieceLook, uvsOf } from './piece';

/** Squares along each side of a piece's mesh. */
const SQUARES = 8;
const ROW = SQUARES + 1;
const INDICES = Uint32Array.from({ length: 6 * SQUARES * SQUARES }, (_, at) => {
  const square = Math.floor(at / 6);
  return square + Math.floor(square / SQUARES) + [0, 1, ROW, 1, ROW + 1, ROW][at % 6];
});
/** Cells that the corners of a piece rise in a full flutter. */
const RIPPLE = 7;
/** Cells from an animal within which scissors that only hover are not shown. */
const TOO_NEAR = 60;

function drawCutOut(painter: Painter, pose: Pose<(typeof CUT_OUT.fields)[number]>): void {
  const { x, y, z, angle, width, height, beat } = pose;
  const ripple = painter.reducedMotion
    ? 0
    : RIPPLE * pose.flutter * Math.min(1, (width + height) / 400);
  const scale = nearness(z) / TEXELS_PER_CELL;
  const [c, s] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  const [texels, positions, footprint] = [0, 1, 2].map(() => new Float32Array(2 * ROW * ROW));
  for (let at = 0; at < ROW * ROW; at++) {
    const [u, v] = [(at % ROW) / SQUARES - 0.5, Math.floor(at / ROW) / SQUARES - 0.5];
    const rise = ripple * (0.15 + 2 * (u * u + v * v)) * (1 + Math.sin(beat + 7 * u + 4 * v));
    const [pageX, pageY] = [x + c * u * width - s * v * height, y + s * u * width + c * v * height];
    texels.set([(u + 0.5) * width, (v + 0.5) * height], 2 * at);
    positions.set([pageX - 0.3 * rise, pageY - 0.5 * rise], 2 * at);
    footprint.set([pageX + 0.3 * rise, pageY + 0.3 * rise], 2 * at);
  }
  const mesh = { positions, uvs: uvsOf(pose, texels), indices: INDICES };
  drawPiece(painter, mesh, { band: bandAt(z), z, footprint });
}

export const cutOutsView: View = {
  id: 'cut-outs',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  shelf: [
    {
      id: 'scissors',
      label: 'Scissors',
      shelf: 'crafts',
      order: 12,
      icon: () => SCISSORS,
      tool: 'scissors',
    },
  ],
  shaders: [PIECE_SHADER],
  figures: [
    figureView(CUT_OUT, drawCutOut),
    figureView(CUT_LINE, (painter, { alpha }, path) => {
      painter.line(path, { width: 1.8, colour: 0xffffff, alpha: 0.9 * alpha, band: 'flat' });
      painter.line(path, { width: 0.7, colour: 0x3a3047, alpha: 0.8 * alpha, band: 'flat' });
    }),
  ],
  tools: {
    scissors(painter, { x, y, vx, vy, down, pose, toAnimal = TOO_NEAR }) {
      if (toAnimal < TOO_NEAR) return;
      const heading = Math.hypot(vx, vy) > 4 ? Math.atan2(vy, vx) : -2.2;
      const open = down ? 0.2 + 0.17 * Math.cos(2 * Math.PI * pose) : 0.3;
      for (const side of SIDES) {
        const placement = {
          x,
          y,
          angle: heading - side * open,
          scaleY: side,
          band: 'tools',
        } as const;
        painter.shadow(BLADE, placement, 4);
        painter.sprite(BLADE, placement);
      }
    },
  },
  // biome-ignore format: a row for each note
  voices: {
    snip: [
      { wave: 'noise', from: 3200, to: 5200, q: 2, seconds: 0.07, gain: 0.6 },
      { wave: 'triangle', from: 1900, seconds: 0.03, gain: 0.3, delay: 0.06 },
    ],
    'cut-free': [{ wave: 'sine', from: 420, to: 880, seconds: 0.14, gain: 0.5 }],
    'paper-pat': [{ wave: 'noise', from: 900, to: 500, q: 0.8, seconds: 0.08, gain: 0.7 }],
  },
};
