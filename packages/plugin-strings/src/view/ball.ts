import { type Art, art, artFor, type ToolView, tones } from '@splodge/view';
import { DEFAULT_COLOUR } from '../length/ropes';

function ball(colour: string): string {
  const { base, light, shade, outline } = tones(colour);
  const turns = (path: string): string =>
    `<path d="${path}" fill="none" stroke="${outline}" stroke-width="4"/><path d="${path}" fill="none" stroke="${base}" stroke-width="2.7"/><path d="${path}" fill="none" stroke="${light}" stroke-width=".8" transform="translate(-.4 -.5)"/>`;
  return (
    `<clipPath id="ball"><circle r="16"/></clipPath><circle r="16" fill="${shade}"/><g clip-path="url(#ball)">` +
    turns(
      'M-18-10q18-9 36-2M-18-6q18-9 36-2M-18-14q18-9 36-2M-18-2q18-9 36-2M-18 2q18-9 36-2M-18 6q18-9 36-2',
    ) +
    turns('M-6 18q18-4 24-22M-2 20q18-4 24-22M-10 16q18-4 26-23M2 22q18-4 24-22') +
    turns('M-14-14q-3 18 10 32M-10-16q-3 18 12 33M-18-12q-3 18 9 31M-6-18q-3 19 14 34') +
    `<path d="M14-10a17 17 0 0 1-24 24 21 21 0 0 0 24-24z" fill="${outline}" opacity=".25"/></g>` +
    `<circle r="16" fill="none" stroke="${outline}" stroke-width="1.5"/>`
  );
}

const ballArt = artFor((colour: string) => art([-18, -18, 36, 36], ball(colour)));

/** The ball with its loose end. */
export const iconArt: (colour: string) => Art = artFor((colour: string) => {
  const { base, outline } = tones(colour);
  const tail = 'M8 13q12 1 12 7t-16 2-20 3';
  return art(
    [-21, -19, 45, 48],
    `<path d="${tail}" fill="none" stroke="${outline}" stroke-width="4.4"/><path d="${tail}" fill="none" stroke="${base}" stroke-width="2.6"/>${ball(colour)}`,
  );
});

/** The ball rolls along at the finger and shrinks as it pays out. A finger that only pulls shows none. */
export const ballAtFinger: ToolView = (painter, { x, y, down, age, pose, colour }) => {
  if (pose < 0) return;
  const left = down ? pose : 1;
  const scale = 0.3 + 0.4 * Math.sqrt(left);
  const settling = down ? Math.max(0, 1 - age / 0.12) : 1;
  const placement = { x, y, angle: 40 * (1 - left), scaleX: scale, scaleY: scale };
  const picture = ballArt(colour || DEFAULT_COLOUR);
  painter.shadow(picture, placement, 4 + 10 * settling);
  // It rolls on the paper, so a cat that pounces lands on top of it.
  painter.sprite(picture, { ...placement, band: down ? 'things' : 'tools' });
};
