// What shows on and round a pet: paint on its paws, lather, hearts, and the signs of sleep.
import { type Art, art, PALETTE, type Painter, tones } from '@splodge/view';
import type { Place } from '../anatomy';
import { PAW, type PetPose, TOES } from './costume';

/** Paint on the toes of a paw of radius 1, like a dipped biscuit. It is white, and takes a tint. */
export const dippedPaw: Art = art(
  [-1.3, -1.2, 2.6, 2.4],
  `<clipPath id="dip"><path d="M-.1 -1.2 Q-.7 -.7 -.2 -.4 Q-.9 0 -.2 .35 Q-.6 .7 -.1 1.2 H1.3 V-1.2Z"/></clipPath>
  <path d="${PAW}" fill="#fff" clip-path="url(#dip)"/><path d="${TOES}" stroke="#bbb" stroke-width=".1"/>`,
);
export const pawGloss: Art = art(
  dippedPaw.box,
  '<ellipse cx=".15" cy="-.4" rx=".3" ry=".16" fill="#fff" opacity=".85"/>',
);

const bubble = (x: number, y: number, r: number): string =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="#fbfeff" stroke="#8cc4e6" stroke-width=".5"/>
  <path d="M${x + 0.6 * r} ${y + 0.1 * r} q${-0.1 * r} ${0.45 * r} ${-0.5 * r} ${0.5 * r}" fill="none" stroke="#c4e4f7" stroke-width="${0.22 * r}"/>`;
/** A tuft of lather from a bath. */
export const lather: Art = art(
  [-9, -9, 18, 16],
  bubble(1, -3.4, 3.4) +
    bubble(-4.4, 0.6, 3.4) +
    bubble(4.6, 1, 3) +
    bubble(0, 1.6, 4.2) +
    bubble(-5, -6, 1.4),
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
