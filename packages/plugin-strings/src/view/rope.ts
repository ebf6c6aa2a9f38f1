import {
  art,
  blendTints,
  colourNumber,
  colourText,
  type FigureView,
  figureView,
  LIGHT,
  type Placement,
  tones,
} from '@splodge/view';
import { ROPE, SHOWN_PER_POINT } from '../figures';
import { MOST_POINTS, RADIUS } from '../length/rope';

/** One turn of the twist, in greys so that a tint gives it any colour. It runs along x. */
const PLY = art(
  [-3, -2, 6, 4],
  '<g transform="rotate(32)"><ellipse rx="2.35" ry=".95" fill="#ececec" stroke="#9a9096" stroke-width=".3"/><ellipse cx="-.2" cy="-.15" rx="1.6" ry=".42" fill="#fff"/></g>',
);
/** The frayed end. It points along x. */
const TUFT = art(
  [-1, -3, 6, 6],
  '<path d="M0 0q2-.4 3.6-2M0 0l4.3-.4M0 0q2 .4 3.7 1.6" fill="none" stroke="#9a9096" stroke-width="1.25"/><path d="M0 0q2-.4 3.6-2M0 0l4.3-.4M0 0q2 .4 3.7 1.6" fill="none" stroke="#f6f6f6" stroke-width=".75"/>',
);
/** Cells by which its shadow is cast away from the light. */
const CAST = 1.5;

const line = new Float32Array(2 * MOST_POINTS);
const place: Required<Pick<Placement, 'x' | 'y' | 'angle' | 'tint' | 'band'>> = {
  x: 0,
  y: 0,
  angle: 0,
  tint: 0,
  band: 'flat',
};

export const ropeView: FigureView = figureView(ROPE, (painter, { colour }, shown) => {
  const count = shown.length / SHOWN_PER_POINT;
  const trace = (cast: number): Float32Array => {
    for (let point = 0; point < count; point++) {
      line[2 * point] = shown[SHOWN_PER_POINT * point] - cast * LIGHT.x;
      line[2 * point + 1] = shown[SHOWN_PER_POINT * point + 1] - cast * LIGHT.y;
    }
    return line.subarray(0, 2 * count);
  };
  painter.line(trace(CAST), { width: 2.4 * RADIUS, colour: 0x3a3047, alpha: 0.18, band: 'flat' });
  const outline = colourNumber(tones(colourText(colour)).outline);
  painter.line(trace(0), { width: 1.7 * RADIUS, colour: outline, band: 'flat' });

  for (let link = 0; link < count - 1; link++) {
    const at = SHOWN_PER_POINT * link;
    const dx = shown[at + SHOWN_PER_POINT] - shown[at];
    const dy = shown[at + SHOWN_PER_POINT + 1] - shown[at + 1];
    place.tint = blendTints(colour, shown[at + 2], Math.min(1, 1.8 * shown[at + 3]));
    place.angle = Math.atan2(dy, dx);
    for (let along = 0.25; along < 1; along += 0.5) {
      place.x = shown[at] + along * dx;
      place.y = shown[at + 1] + along * dy;
      painter.sprite(PLY, place);
    }
    if (link === count - 2) painter.sprite(TUFT, place);
    if (link === 0)
      painter.sprite(TUFT, { ...place, x: shown[0], y: shown[1], angle: place.angle + Math.PI });
  }
});
