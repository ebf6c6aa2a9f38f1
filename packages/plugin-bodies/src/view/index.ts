import { colourNumber, figureView, PALETTE, tones, type View } from '@splodge/view';
import { PLACEHOLDER } from '../figures';
import { soot } from './soot';
import { words } from './words';

const STONE = tones(PALETTE.steel);
/** From the outline in: a colour, and how many cells narrower than the thing it is drawn. */
const COATS = [
  [STONE.outline, 0],
  [STONE.base, 1.2],
] as const;

/** A plain grey stone of the missing thing's shape. */
const placeholder = figureView(PLACEHOLDER, (painter, { x, y, radius, halfLength, angle }) => {
  // A line needs some length to have round ends.
  const reach = Math.max(halfLength, 0.01);
  const [dx, dy] = [reach * Math.cos(angle), reach * Math.sin(angle)];
  for (const [colour, inset] of COATS) {
    painter.line([x - dx, y - dy, x + dx, y + dy], {
      width: 2 * radius - inset,
      colour: colourNumber(colour),
      band: 'flat',
    });
  }
});

export const bodiesView: View = {
  id: 'bodies',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  figures: [placeholder, soot],
  voices: {
    'pick-up': [{ wave: 'sine', from: 420, to: 720, seconds: 0.08, gain: 0.7 }],
    'put-away': [
      { wave: 'sine', from: 760, to: 240, seconds: 0.16, gain: 0.8 },
      { wave: 'noise', from: 1400, to: 500, seconds: 0.12, gain: 0.2, attack: 0.03 },
    ],
  },
};
