import { type Art, art, PALETTE, tones } from '@splodge/view';

const [steel, grip] = [tones(PALETTE.steel), tones(PALETTE.orange)];

/** One blade with its handle. The pivot is at (0, 0), and the round tip points along +x. */
export const BLADE: Art = art(
  [-25, -7, 49, 20],
  `<path d="M-8 3Q-3-3.6 3-3.6Q14-3.8 21-1.8Q23.4-.6 21.6.5H3L-5 5Z" fill="${steel.light}" stroke="${steel.outline}" stroke-width=".7"/>
  <path d="M4-.5H20" stroke="${steel.base}" stroke-width="1.2"/>
  <g fill="none"><path d="M-5 3L-10 4.6" stroke="${grip.outline}" stroke-width="4.8"/>
  <ellipse cx="-16" cy="6" rx="6" ry="4.2" stroke="${grip.outline}" stroke-width="4"/>
  <ellipse cx="-16" cy="6" rx="6" ry="4.2" stroke="${grip.base}" stroke-width="2.8"/>
  <path d="M-5 3L-10 4.6" stroke="${grip.base}" stroke-width="3.5"/>
  <path d="M-21 3.6Q-18.6 1.4-15 1.6" stroke="${grip.light}" stroke-width="1"/></g>
  <circle r="1.4" fill="${steel.shade}" stroke="${steel.outline}" stroke-width=".5"/>`,
);

export const SCISSORS: Art = art(
  [-24, -24, 48, 48],
  `<g transform="rotate(-50)"><g transform="scale(1 -1) rotate(-17)">${BLADE.body}</g><g transform="rotate(-17)">${BLADE.body}</g></g>`,
);
