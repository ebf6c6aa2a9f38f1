import { art, figureView, PALETTE, tones, type View } from '@splodge/view';
import { STAR } from './figure';

const { base, light, outline } = tones(PALETTE.yellow);
const SHAPE =
  'M0 -14 L4.4 -6 L13.3 -4.3 L7.1 2.3 L8.2 11.3 L0 7.5 L-8.2 11.3 L-7.1 2.3 L-13.3 -4.3 L-4.4 -6Z';
const star = art(
  [-16, -16, 32, 32],
  `<path d="${SHAPE}" fill="${base}" stroke="${outline}"/>
  <path d="${SHAPE}" fill="${light}" transform="scale(.5)"/>`,
);

export const view: View = {
  id: 'my-plugin',
  shelf: [
    {
      id: 'my-plugin',
      label: 'my-plugin',
      shelf: 'toys',
      order: 0,
      icon: () => star,
      tool: 'my-plugin',
    },
  ],
  figures: [figureView(STAR, (painter, pose) => painter.sprite(star, { ...pose, band: 'flat' }))],
  voices: { 'my-plugin-ting': [{ wave: 'sine', from: 1320, to: 1760, seconds: 0.3, gain: 0.5 }] },
};
