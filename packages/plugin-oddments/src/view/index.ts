import { type Art, art, figureView, nearness, type Shelf, type View } from '@splodge/view';
import { figureOf, ODDMENTS } from '../oddments';
import { KIND as RUN } from '../run/domino';
import { PICTURES } from './art';
import { RUN_ICON, standingDomino } from './standing-domino';
import { words } from './words';

/** A long thing lies across its button from corner to corner. */
function iconOf(picture: Art): Art {
  const [, , width, height] = picture.box;
  if (width < 1.5 * height) return picture;
  const half = 0.3 * (width + height);
  return art([-half, -half, 2 * half, 2 * half], `<g transform="rotate(42)">${picture.body}</g>`);
}

/** Those that are not toys. */
const ELSEWHERE: Readonly<Record<string, Shelf>> = {
  towel: 'paints',
  button: 'crafts',
  spoon: 'kitchen',
  bulb: 'science',
  battery: 'science',
};

/** Cells. Higher than this, one is drawn over cups and animals. */
const OVERHEAD = 10;

export const oddmentsView: View = {
  id: 'oddments',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  shelf: ODDMENTS.map(({ id }, at) => {
    const icon = iconOf(PICTURES[id][0]);
    const label = id[0].toUpperCase() + id.slice(1);
    // The shelf's dominoes stand on end, and a stroke on the page lays a run of them.
    if (id === 'domino')
      return { id, label, shelf: 'toys', order: 90 + at, tool: RUN, icon: () => RUN_ICON };
    return {
      id,
      label,
      shelf: ELSEWHERE[id] ?? 'toys',
      order: 90 + at,
      tool: id,
      draggable: true,
      icon: () => icon,
    };
  }),
  figures: [
    standingDomino,
    ...ODDMENTS.map(({ id, build }) =>
      figureView(figureOf(id), (painter, { x, y, z, angle, owner }) => {
        const picture = PICTURES[id][owner % PICTURES[id].length];
        painter.shadow(picture, { x, y, angle }, z + build.height / 2);
        const band = z > OVERHEAD ? 'air' : 'things';
        painter.sprite(picture, { x, y, angle, scaleX: nearness(z), scaleY: nearness(z), band });
      }),
    ),
  ],
  voices: {
    flop: [{ wave: 'noise', from: 380, to: 200, seconds: 0.12, attack: 0.015, gain: 0.7 }],
    tink: [
      { wave: 'sine', from: 2350, seconds: 0.22, gain: 0.4 },
      { wave: 'sine', from: 3720, seconds: 0.1, gain: 0.18 },
    ],
    clonk: [
      { wave: 'triangle', from: 420, to: 330, seconds: 0.08, gain: 0.7 },
      { wave: 'noise', from: 1100, seconds: 0.03, gain: 0.3, q: 3 },
    ],
    clack: [
      { wave: 'triangle', from: 1250, to: 1050, seconds: 0.04, gain: 0.55 },
      { wave: 'noise', from: 2800, seconds: 0.025, gain: 0.35, q: 3 },
    ],
  },
};
