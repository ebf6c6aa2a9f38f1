import { PALETTE, tones } from '@splodge/view';
import { dot, stroke } from './marks';

const { red, orange, yellow, green, blue, purple, pink, teal, ink } = PALETTE;

function shape(d: string, colour: string): string {
  return `<path d="${d}" fill="${colour}" stroke="${tones(colour).outline}" stroke-width=".55"/>`;
}

function around(count: number, mark: string): string {
  const turns = Array.from({ length: count }, (_, n) => (360 * n) / count);
  return turns.map((degrees) => `<g transform="rotate(${degrees})">${mark}</g>`).join('');
}

function disc(radius: number, colour: string): string {
  return shape(`M${radius} 0a${radius} ${radius} 0 1 0 0 .01Z`, colour);
}

const FACE =
  dot(-1.9, -0.8, 0.65, ink) +
  dot(1.9, -0.8, 0.65, ink) +
  stroke('M-1.9 1.5Q0 3.4 1.9 1.5', ink, 0.55);
const WING =
  shape(
    'M0-.6C2-9 11.6-11 10.6-4.4C10.2-1.4 7 0 4.4.4C9.6 2 8.8 9 4.4 8C2 7.4.6 4.4 0 1.4Z',
    purple,
  ) +
  dot(6.8, -4.6, 1.7, yellow) +
  dot(4.6, 4.4, 1.2, pink) +
  stroke('M0-4Q.8-7.4 2.6-8.6', ink, 0.5);

/** What is stamped on a card, within 11 cells of its middle, and the colour of the card's border. */
export const STAMPS: readonly { border: string; svg: string }[] = [
  {
    border: blue,
    svg:
      shape('M0-9.6L3-3.4L9.8-2.4L4.9 2.4L6 9.2L0 6L-6 9.2L-4.9 2.4L-9.8-2.4L-3-3.4Z', yellow) +
      `<g transform="translate(0 .8)">${FACE}</g>`,
  },
  {
    border: pink,
    svg:
      shape(
        'M0-4.4C2-10 10.4-9 10-2.4C9.6 2.4 4 6 0 9C-4 6-9.6 2.4-10-2.4C-10.4-9-2-10 0-4.4Z',
        red,
      ) + stroke('M-7.4-2.6Q-7.2-5.4-4.6-5.6', '#fff', 1.1, 0.7),
  },
  {
    border: teal,
    svg:
      shape('M4 0L11.4-5Q9.6 0 11.4 5ZM-4-5Q0-10 3.6-3.6Z', red) +
      shape('M-10.6 0C-7-7.6 3-7 6.6 0C3 7-7 7.6-10.6 0Z', orange) +
      stroke('M-3-4.4Q-1 0-3 4.4M1-3.6Q2.6 0 1 3.6', '#fff6e3', 1.1) +
      dot(-6.4, -1.2, 1.3, '#fff') +
      dot(-6.6, -1.2, 0.75, ink),
  },
  {
    border: green,
    svg: around(6, shape('M0 0C-6.4-5-3.6-9.8 0-9.8C3.6-9.8 6.4-5 0 0Z', pink)) + disc(3.3, yellow),
  },
  {
    border: red,
    svg:
      around(10, shape('M-1.7-6L0-10L1.7-6Z', orange)) +
      disc(6.2, yellow) +
      `<g transform="scale(1.2)">${FACE}</g>`,
  },
  {
    border: orange,
    svg: `${WING}<g transform="scale(-1 1)">${WING}</g>${stroke('M0-3.8V5', ink, 1.9)}`,
  },
];
