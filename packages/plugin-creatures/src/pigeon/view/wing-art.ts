// The right wing, which reaches towards +y. The left is its mirror image.
import { art, artFor } from '@splodge/view';
import { scallops } from './body-art';
import type { Plumage } from './plumage';

const SHIELD =
  'M2.6 1 C2.6 4.6 -2 6.6 -7 6.4 C-12 6.2 -17 3.4 -20.4 -.6 Q-21 -3.4 -18 -4.2 C-12 -5.6 -7 -5.4 -3 -4.4 C.6 -3.4 2.6 -1.6 2.6 1Z';

/** Its shoulder is at (0, 0). */
export const foldedWingArt = artFor(({ wing, body, bar }: Plumage) =>
  art(
    [-30, -7, 34, 15],
    `<g fill="${bar.base}" stroke="${bar.outline}" stroke-width=".5">
      <path d="M-14 4 Q-23 1.6 -28.4 -3.4 Q-28.6 -4.4 -27 -4.4 L-14 -4Z"/>
      <path d="M-14 2.4 Q-21 .2 -25.2 -3.6 L-14 -3Z" fill="${bar.light}" fill-opacity=".35" stroke="none"/>
    </g>
    <clipPath id="pigeon-shield"><path d="${SHIELD}"/></clipPath>
    <g clip-path="url(#pigeon-shield)">
      <path d="${SHIELD}" fill="${wing.shade}"/>
      <path d="${SHIELD}" fill="${wing.base}" transform="translate(0 -1.5)"/>
      <ellipse cx="-3.6" cy="-1.2" rx="4.6" ry="2.3" fill="${wing.light}"/>
      <path d="M-11.6 -4 Q-11.4 1.8 -7.6 7 H-10.2 Q-14.2 1 -11.6 -4Z M-15.8 -4 Q-15.6 1.4 -12 7 H-14.6 Q-18.4 .6 -15.8 -4Z" fill="${bar.base}"/>
      <path d="${scallops(
        [
          [-3.6, 3.4],
          [-7, 2],
          [-4, 0.6],
          [-7.6, -1.4],
        ],
        1.05,
      )}" fill="none" stroke="${wing.shade}" stroke-width=".5"/>
    </g>
    <path d="${SHIELD}" fill="none" stroke="${body.outline}" stroke-width=".65"/>`,
  ),
);

/** Cells from the shoulder to the wrist. */
export const ARM_LENGTH = 14;

function feather(x: number, y: number, degrees: number, length: number, half: number): string {
  const shape = `M0 ${-half * 0.7} L${length - 2.2 * half} ${-half} Q${length} ${-half} ${length} 0 Q${length} ${half} ${length - 2.2 * half} ${half} L0 ${half * 0.7}Z`;
  return `<path transform="translate(${x} ${y}) rotate(${degrees})" d="${shape}"/>`;
}

/** From the shoulder, at (0, 0), to the wrist. */
export const armArt = artFor(({ wing, body, bar }: Plumage) => {
  const row = (length: number): string =>
    [4, 3, 2, 1, 0].map((i) => feather(2, 0.4 + 3 * i, 184 - 3.5 * i, length, 2.1)).join('');
  const coverts =
    'M4.6 -2 C5 3 6.6 8 6.4 14 Q6 17.4 1 16.6 Q-3.6 16 -3.4 13 Q-5.4 11 -3.8 8.8 Q-5.6 6.6 -4 4.4 Q-5.6 2 -4 0 L-3 -2Z';
  return art(
    [-17, -4.5, 25, 23.5],
    `<g fill="${body.base}" stroke="${body.outline}" stroke-width=".55">${row(17.6)}</g>
    <g fill="${bar.base}">${row(14.8)}</g><g fill="${wing.base}">${row(12.6)}</g>
    <g fill="${bar.base}">${row(10.6)}</g><g fill="${wing.base}">${row(8.4)}</g>
    <path d="${coverts}" fill="${wing.base}"/>
    <path d="M2.6 0 C3 4 4.4 8 4.2 13.6" fill="none" stroke="${wing.light}" stroke-width="2.4"/>
    <path d="${scallops(
      [
        [-1, 2],
        [-0.6, 5.4],
        [-0.2, 8.8],
        [0, 12.2],
      ],
      1.3,
    )}" fill="none" stroke="${wing.shade}" stroke-width=".5"/>
    <path d="M4.6 -2 C5 3 6.6 8 6.4 14 Q6.2 15.6 5.4 16.2" fill="none" stroke="${body.outline}" stroke-width=".65"/>`,
  );
});

/** From the wrist, at (0, 0), to the tip. */
export const handArt = artFor(({ wing, body, bar }: Plumage) => {
  const fan = (i: number, share: number): string =>
    feather(3.6 - 0.5 * i, -0.5, 99 + 10.6 * i, (24.5 - 1.25 * i) * share, 2.15);
  const primaries = [6, 5, 4, 3, 2, 1, 0].map(
    (i) =>
      `<g fill="${bar.base}" stroke="${bar.outline}" stroke-width=".5">${fan(i, 1)}</g>
      <g fill="${body.base}" stroke="${body.shade}" stroke-width=".35">${fan(i, 0.74)}</g>`,
  );
  return art(
    [-18, -4, 26, 29.5],
    `${primaries.join('')}
    <path d="M6.4 -1 Q6.6 6 4 11.6 Q2 12.6 1.2 10.4 Q-1.2 11.4 -1.8 8.6 Q-4.6 9 -4.2 6 Q-7 5.6 -5.8 3 Q-7.6 1 -5 -1Z"
      fill="${wing.base}" stroke="${wing.shade}" stroke-width=".45"/>
    <path d="M4.2 0 Q4.2 4 3 7.6" fill="none" stroke="${wing.light}" stroke-width="2.2"/>
    <path d="M6.4 -1 Q6.6 6 4 11.6" fill="none" stroke="${body.outline}" stroke-width=".65"/>`,
  );
});

/** A whole open wing, for its shadow. */
export const wingSilhouetteArt = art(
  [-17, -1, 24, 39],
  '<path d="M5 0 Q8 16 5 25 Q3 34 -1 37 Q-12 30 -15 17 L-15 0Z"/>',
);
