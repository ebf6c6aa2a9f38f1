import type { Holding } from '@splodge/host';
import { STEPS_PER_SECOND } from '@splodge/kernel';
import { PALETTE } from '@splodge/view';
import { type Experiment, stroke } from './experiment';

const IN_HAND: Record<string, Holding> = {
  flour: { tool: 'sift', with: 'flour' },
  soap: { tool: 'squeeze', with: 'dish-soap' },
  water: { tool: 'pour', with: 'water' },
  mustard: { tool: 'squeeze', with: 'mustard' },
  'a call for ants': { tool: 'ants' },
};
const ACROSS = [
  { x: 90, y: 135 },
  { x: 84, y: 250 },
];
const DOINGS = ['walking', 'biting', 'going-round', 'lost', 'searching', 'bolting'];
const LATELY = 10;

export const antTrail: Experiment<{ what: string }> = {
  scene: 'try-ant-trail',
  title: "Break the ants' trail",
  lookFor:
    'The green haze is the scent that they follow. Draw across it, with the pointer or the button. Flour is a wall to walk along, water is a pond to go round, soap wipes the scent away, and the smell of mustard turns them back early.',
  settings: { what: 'flour' },
  controls: { what: { label: 'In hand', options: Object.keys(IN_HAND), sends: () => [] } },
  layers: { 'ants.scent': PALETTE.green },
  frame: [0, 100, 245, 184],
  lead: 18,
  holds: ({ what }) => IN_HAND[what],
  actions: {
    'Draw across the trail': {
      plan: (_, { what }) => stroke('across', IN_HAND[what], ACROSS, 1.2),
    },
  },

  read(session) {
    const ants = session.world.things().filter(({ kind }) => kind === 'ant');
    const crumbs = session.notes('crumb-home');
    const lately = crumbs.filter(({ moment }) => moment > session.now - LATELY * STEPS_PER_SECOND);
    return [
      { label: 'crumbs home', text: `${crumbs.length} · ${lately.length} in the last ${LATELY} s` },
      ...DOINGS.map((doing) => {
        const value = ants.filter((ant) => ant.doing === doing).length;
        return {
          label: doing,
          text: `${value} of ${ants.length}`,
          bar: { value, most: ants.length },
        };
      }),
    ];
  },
};
