// What shows on and round a pet: paint on its coat, hearts, and the signs of sleep.
import { type Art, art, PALETTE, type Painter, tones } from '@splodge/view';
import type { Place } from '../anatomy';
import { PAW, type PetPose, TOES } from './costume';

/** These are white, and take the paint's colour as a tint. Each has a radius of about 1. */
const splat = (path: string, drops: string): Art =>
  art(
    [-1.3, -1.3, 2.6, 2.6],
    `<g fill="#e6e6e6" stroke="#bdbdbd" stroke-width=".06"><path d="${path}"/>${drops}</g>
    <path d="${path}" transform="scale(.6)" fill="#fff"/>`,
  );
export const SPLATS: readonly Art[] = [
  splat(
    'M.8 0 C1 .4 .5 .45 .42 .62 C.3 .98 -.1 .9 -.2 .6 C-.4 .4 -.95 .7 -.92 .25 C-.9 0 -.6 -.05 -.66 -.3 C-.75 -.75 -.3 -.75 -.1 -.6 C.1 -.5 .3 -.95 .58 -.7 C.75 -.5 .55 -.3 .8 0Z',
    '<circle cx="1.05" cy="-.45" r=".14"/><circle cx="-.7" cy=".85" r=".11"/>',
  ),
  splat(
    'M.9 .15 C.85 .5 .5 .35 .35 .6 C.15 .9 -.35 .85 -.42 .5 C-.5 .25 -1 .3 -.95 -.1 C-.9 -.45 -.5 -.3 -.38 -.58 C-.2 -.95 .2 -.85 .3 -.55 C.45 -.3 .95 -.35 .9 .15Z',
    '<circle cx="-.95" cy="-.62" r=".13"/><circle cx=".85" cy=".75" r=".15"/>',
  ),
];
export const paintedPaw: Art = art(
  [-1.3, -1.2, 2.6, 2.4],
  `<path d="${PAW}" fill="#fff" stroke="#888" stroke-width=".14"/><path d="${TOES}" stroke="#888" stroke-width=".1"/>`,
);

/** Falls on the shoulders, and lifts the head off them. */
export const chinShade: Art = art(
  [-1, -1, 2, 2],
  '<radialGradient id="chin"><stop offset=".7" stop-color="#4a2430" stop-opacity=".3"/><stop offset="1" stop-color="#4a2430" stop-opacity="0"/></radialGradient><circle r="1" fill="url(#chin)"/>',
);

const rose = tones('#f2607e');
const heart = art(
  [-7, -7, 14, 14],
  `<path d="M0 5.6 C-9 -.4 -5 -8 0 -3 C5 -8 9 -.4 0 5.6Z" fill="${rose.base}" stroke="${rose.outline}" stroke-width=".6"/>
  <ellipse cx="-2.8" cy="-2.4" rx="1.2" ry=".8" fill="${rose.light}"/>`,
);
const ZED = 'M-3 -3.4 H3 L-3 3.4 H3';
const zed = art(
  [-6, -6, 12, 12],
  `<path d="${ZED}" fill="none" stroke="#fff" stroke-width="3.2"/><path d="${ZED}" fill="none" stroke="${PALETTE.blue}" stroke-width="1.7"/>`,
);

/** Hearts rise from one that is being stroked, and zeds from one that is asleep. */
export function drawRising(
  painter: Painter,
  pose: PetPose,
  head: Readonly<Place>,
  size: number,
): void {
  const isPleased = pose.bliss > 0.3 && pose.lie < 0.5;
  const strength = isPleased ? pose.bliss : pose.lids * (4 * pose.curl - 3);
  if (strength <= 0) return;
  for (let n = 0; n < 3; n++) {
    const risen =
      ((painter.reducedMotion ? 0.2 : painter.time * (isPleased ? 0.7 : 0.3)) + n / 3) % 1;
    const scale = 0.55 + 0.6 * risen;
    painter.sprite(isPleased ? heart : zed, {
      x: head.x + size * (0.9 + 0.7 * risen) + 3 * Math.sin(7 * risen + n),
      y: head.y - size * (0.7 + 1.7 * risen),
      angle: 0.25 * Math.sin(5 * risen + 2 * n),
      scaleX: scale,
      scaleY: scale,
      alpha: strength * Math.min(1, 6 * risen, 4 * (1 - risen)),
      band: 'air',
    });
  }
}
