import { art, colourNumber, figureView, Joint, nearness, PALETTE, type View } from '@splodge/view';
import { COLUMNS, PATCHES, PER_PATCH, ROWS, SPOONFUL, STAINS } from '../figures';

const BLOT_PATH = 'M-9-2C-10-7-5-10-1-8.5S7-10 9-4 7 2 8 5 2 10-2 8.5-7 8-7.5 4-8.5 1-9-2z';
/** White, to be tinted. It fades in rings, as a stain creeps along the threads. */
const BLOT = art(
  [-11, -11, 22, 22],
  [1.1, 0.95, 0.8, 0.62]
    .map(
      (size, ring) =>
        `<path d="${BLOT_PATH}" fill="#fff" opacity=".5" transform="rotate(${25 * ring})scale(${size})"/>`,
    )
    .join(''),
);
/** White too, for a spoon of radius 7. */
const HEAP = art(
  [-10, -7, 20, 14],
  '<ellipse rx="9" ry="6" fill="#e4e4e4" stroke="#aaa" stroke-width=".6"/><ellipse cx="-1" cy="-.8" rx="6.5" ry="4" fill="#fff"/>',
);
const DAMP = colourNumber(PALETTE.ink);
/** The middles of the outer patches, as shares of the cloth's reach, so that stains stay inside its hem. */
const [ALONG, ACROSS] = [0.55, 0.46];

export const moppingView: View = {
  id: 'mopping',
  figures: [
    figureView(SPOONFUL, (painter, { x, y, angle, radius, colour, cover, fullness }) => {
      const scale = (radius / 7) * (0.45 + 0.6 * Math.sqrt(fullness));
      painter.sprite(HEAP, {
        x,
        y,
        angle,
        scaleX: scale,
        scaleY: scale,
        tint: colour,
        alpha: cover,
      });
    }),
    figureView(STAINS, (painter, pose, stains) => {
      const { radius, halfLength } = pose;
      const cloth = new Joint(painter, pose, 'things', nearness(pose.z));
      for (let patch = 0; patch < PATCHES; patch++) {
        const [colour, cover, damp] = stains.subarray(PER_PATCH * patch);
        const along = (2 * (patch % COLUMNS)) / (COLUMNS - 1) - 1;
        const across = (2 * Math.floor(patch / COLUMNS)) / (ROWS - 1) - 1;
        const spot = cloth.at(
          ALONG * (radius + halfLength) * along + Math.sin(7 * patch) - 2,
          ACROSS * radius * across + Math.sin(11 * patch) - 1,
          2.4 * patch,
          radius / 24,
        );
        const size = 0.55 + 0.45 * cover;
        if (damp > 0.02) spot.wear(BLOT, 0.7 + 0.35 * damp, 0.7 + 0.35 * damp, 0.4 * damp, DAMP);
        if (cover > 0.02) spot.wear(BLOT, size, size, Math.min(1, 1.5 * cover), colour);
      }
    }),
  ],
};
