import { type Art, art, PALETTE, type ToolView, tones } from '@splodge/view';
import { IRON_ANGLE, ironScale, WAITING } from '../iron';

const steel = tones(PALETTE.steel);
const shell = tones(PALETTE.teal);
const cream = tones(PALETTE.cream);
const lamp = tones(PALETTE.red);

/** From above, with its point to the right. */
const IRON: Art = art(
  [-44, -19, 75, 38],
  `<path d="M-24 0q-6 0-8 4t-5 2.5t-5-3" fill="none" stroke="${PALETTE.ink}" stroke-width="2"/>
  <path d="M29 0Q16-16.5-10-16.5H-20Q-25-16.5-25-11V11Q-25 16.5-20 16.5H-10Q16 16.5 29 0Z" fill="${steel.light}" stroke="${steel.outline}" stroke-width=".9"/>
  <path d="M24.5 0Q13-13.6-10-13.6H-19Q-23-13.6-23-9.5V9.5Q-23 13.6-19 13.6H-10Q13 13.6 24.5 0Z" fill="${shell.base}" stroke="${shell.outline}" stroke-width=".8"/>
  <path d="M17 2Q8 8.5-8 8.5H-18V-5H10Z" fill="${shell.shade}"/>
  <path d="M-18-10.6H-9Q3-10.6 11-6.6M-18 11H-9" fill="none" stroke="${shell.light}" stroke-width="1.6"/>
  <path d="M-25-7Q-18-7-15-3.8H2Q6-6 10-5Q15-3.5 15 0T10 5Q6 6 2 3.8H-15Q-18 7-25 7Z" fill="${cream.base}" stroke="${cream.outline}" stroke-width=".8"/>
  <path d="M-15 2.2H1" stroke="${cream.shade}" stroke-width="1.4"/>
  <circle cx="9" r="2.7" fill="${lamp.base}" stroke="${lamp.outline}" stroke-width=".6"/><circle cx="8.3" cy="-.8" r=".8" fill="#fff"/>`,
);

/** From the side, as a child would know it. */
export const ironIcon: Art = art(
  [-33, -30, 68, 62],
  `<path d="M25-8q8-2 7 7t-1 14" fill="none" stroke="${PALETTE.ink}" stroke-width="2.2"/>
  <path d="M-15-2Q-11-20 2-20H19Q25-20 25-13V2H17V-9Q17-12 14-12H3Q-4-12-6-2Z" fill="${shell.light}" stroke="${shell.outline}" stroke-width="1.4"/>
  <path d="M-29 14Q-24-4-4-4H21Q26-4 26.5 2L27 14Z" fill="${shell.base}" stroke="${shell.outline}" stroke-width="1.4"/>
  <path d="M-26 11.5H25" stroke="${shell.shade}" stroke-width="3"/><path d="M-20 5Q-15-.5-6-.8" fill="none" stroke="#fff" stroke-width="2" opacity=".7"/>
  <path d="M-30 14H28V17Q28 19 26 19H-26Q-30 18-30 14Z" fill="${steel.light}" stroke="${steel.outline}" stroke-width="1.4"/>
  <circle cx="8" cy="3.5" r="3.6" fill="${lamp.base}" stroke="${lamp.outline}"/>
  <path d="M-16 23q-2.5 2 0 3.5t0 3.5M0 23q-2.5 2 0 3.5t0 3.5M16 23q-2.5 2 0 3.5t0 3.5" fill="none" stroke="${PALETTE.orange}" stroke-width="2.2"/>`,
);

/** Cells from an animal within which a hovering iron shows only its shadow. */
const BERTH = 75;

export const drawIron: ToolView = (painter, { x, y, size, down, pose, toAnimal = BERTH }) => {
  const isWaiting = down ? pose === WAITING : toAnimal < BERTH;
  const isDown = down && !isWaiting;
  const scale = ironScale(size) * (isDown ? 1 : 1.08);
  const placement = { x, y, angle: isDown ? pose : IRON_ANGLE, scaleX: scale, scaleY: scale };
  painter.shadow(IRON, placement, isDown ? 3 : 16);
  if (!isWaiting) painter.sprite(IRON, { ...placement, band: 'tools' });
};
