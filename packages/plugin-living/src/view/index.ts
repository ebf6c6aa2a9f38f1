import type { Pose } from '@splodge/kernel';
import { type Painter, seenPage, uprightView, type View } from '@splodge/view';
import { CRESS, SKIP } from '../figures';
import { DAY, HOUR } from '../state';
import { DAY_ICON, HOUR_ICON, MOON, PACKET, SUN, THREE_DAYS_ICON } from './art';
import { drawCress } from './cress';
import { mouldSurface } from './mould';
import { words } from './words';

/** A clock rings at the top of the page, or a sun and a moon cross it for each day. */
function drawSkip(painter: Painter, { seconds, shown }: Pose<'seconds' | 'shown'>): void {
  const fade = Math.min(1, 8 * shown, 5 - 5 * shown);
  const [left, top, width] = seenPage(painter);
  const days = Math.min(3, Math.round(seconds / DAY));
  if (days === 0 || painter.reducedMotion) {
    const icon = days === 0 ? HOUR_ICON : days === 3 ? THREE_DAYS_ICON : DAY_ICON;
    const angle = painter.reducedMotion ? 0 : 0.16 * Math.sin(45 * shown);
    painter.sprite(icon, { x: left + width / 2, y: top + 44, angle, alpha: fade, band: 'overlay' });
    return;
  }
  for (let n = 0; n < 2 * days; n++) {
    const along = shown * (1 + 0.22 * (2 * days - 1)) - 0.22 * n;
    if (along <= 0 || along >= 1) continue;
    const height = Math.sin(Math.PI * along);
    const scale = 1.6 * Math.min(1, 3 * height);
    const [x, y] = [left + width * along, top + 110 - 74 * height];
    painter.sprite(n % 2 ? MOON : SUN, { x, y, scaleX: scale, scaleY: scale, band: 'overlay' });
  }
}

const shelf = 'workshop';

export const livingView: View = {
  id: 'living',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  // biome-ignore format: a table
  shelf: [
    { shelf: 'science', order: 34, id: 'seeds', label: 'Cress seeds', tool: 'seeds', sized: true, icon: () => PACKET },
  ],
  // biome-ignore format: a table
  buttons: [
    { shelf, order: 80, id: 'skip-hour', label: 'An hour later', command: { do: 'skip', seconds: HOUR }, icon: () => HOUR_ICON },
    { shelf, order: 81, id: 'skip-day', label: 'A day later', command: { do: 'skip', seconds: DAY }, icon: () => DAY_ICON },
    { shelf, order: 82, id: 'skip-three-days', label: 'Three days later', command: { do: 'skip', seconds: 3 * DAY }, icon: () => THREE_DAYS_ICON },
  ],
  figures: [
    uprightView(CRESS, (painter, _pose, plants) => drawCress(painter, plants)),
    uprightView(SKIP, drawSkip),
  ],
  tools: {
    seeds(painter, { x, y, down, age }) {
      const shake = down && !painter.reducedMotion ? Math.sin(38 * age) : 0;
      const angle = (down ? -2.2 : -1.5) + 0.1 * shake;
      const back = 32 + 2 * shake;
      const placement = {
        x: x - back * Math.sin(angle),
        y: y + back * Math.cos(angle),
        angle,
        scaleX: 0.8,
        scaleY: 0.8,
      };
      painter.shadow(PACKET, placement, down ? 10 : 18);
      painter.sprite(PACKET, { ...placement, band: 'tools' });
    },
  },
  surfaces: [mouldSurface],
  // biome-ignore format: a table
  voices: {
    seeds: [
      { wave: 'noise', from: 3600, seconds: 0.03, attack: 0.002, gain: 0.7, q: 3 },
      { wave: 'noise', from: 2500, seconds: 0.04, delay: 0.04, attack: 0.002, gain: 0.5, q: 3 },
    ],
    sprout: [{ wave: 'sine', from: 520, to: 1040, seconds: 0.14, attack: 0.02, gain: 0.4 }],
    prove: [{ wave: 'sine', from: 170, to: 330, seconds: 0.12, attack: 0.02, gain: 0.55 }],
    'time-passes': [523, 659, 784, 1047, 784, 1319].map((from, n) => ({ wave: 'triangle', from, seconds: 0.5, delay: 0.13 * n, gain: 0.4 })),
  },
};
