import { DT, defineFigure, definePlugin } from '@splodge/kernel';
import { cos, distanceToSegment, hypot, sin } from '@splodge/math';
import { type Body, bodies, SUBSTANCES } from '@splodge/plugin-bodies';
import { createLoad, paper } from '@splodge/plugin-paper';
import { art, figureView, nearness, PALETTE, tones, type View } from '@splodge/view';

const ID = 'horseshoe-magnet';
const FIGURE = defineFigure(ID, ['x', 'y', 'z', 'angle']);
/** It pulls across this many cells, at so many cells/s². */
const REACH = 60;
const PULL = 300;
/** The shares of what is under it that it lifts in each move. */
const LIFTS = { water: 0.1, goop: 0.1, dust: 0.1, colour: 0 };

function pull(magnet: Body, thing: Body): void {
  const [x, y] = [magnet.x - thing.x, magnet.y - thing.y];
  const [dx, dy] = [thing.halfLength * cos(thing.angle), thing.halfLength * sin(thing.angle)];
  const gap = distanceToSegment(x, y, -dx, -dy, dx, dy) - magnet.radius - thing.radius;
  // What has arrived is left alone, so that the page comes to rest.
  if (gap < 1 || gap > REACH || thing.holder !== 0) return;
  thing.vx += (PULL * DT * x) / hypot(x, y);
  thing.vy += (PULL * DT * y) / hypot(x, y);
  thing.awake = true;
}

export const magnet = definePlugin({
  id: ID,
  version: '1.0.0',
  requires: { bodies: '^1.0.0', paper: '^1.0.0' },
  setup(context): void {
    const loose = context.require(bodies);
    const sheet = context.require(paper);
    loose.define({
      id: ID,
      build: { mass: 0.3, radius: 14, halfLength: 0, height: 8, bounce: 0, grip: 0.6, pull: 1 },
      madeOf: SUBSTANCES.steel,
      voice: 'magnet-clunk',
      create: () => null,
      moved(body) {
        if (body.z > 0) return;
        body.loads ??= createLoad();
        sheet.print(body.x, body.y, 6, body.loads, 0.04);
        sheet.pickUp(body.x, body.y, 6, body.loads, LIFTS);
      },
    });

    const magnets = loose.follow((body): body is Body => body.kind === ID);
    const drawn = loose.follow((body): body is Body => loose.madeOf(body)?.isMagnetic === true);
    context.onStep('forces', () => {
      for (const each of magnets) for (const thing of drawn) pull(each, thing);
    });
    context.on(context.hooks.show, (list) => {
      for (const each of magnets) list.add(FIGURE, each);
    });
  },
});

const [red, steel] = [tones(PALETTE.red), tones(PALETTE.steel)];
const horseshoe = art(
  [-15, -15, 30, 30],
  `<path d="M-12 6V-1A12 12 0 0 1 12-1V6H4.5V-1A4.5 4.5 0 0 0-4.5-1V6Z" fill="${red.base}" stroke="${red.outline}" stroke-width=".7"/>
  <path d="M-12 6h7.5v6H-12ZM4.5 6H12v6H4.5Z" fill="${steel.light}" stroke="${steel.outline}" stroke-width=".7"/>
  <path d="M-9.4 0A9.4 9.4 0 0 1-3-10" fill="none" stroke="${red.light}" stroke-width="1.6"/>`,
);

// biome-ignore format: a row for each entry
export const magnetView: View = {
  id: ID,
  shelf: [{ id: ID, label: 'Magnet', shelf: 'workshop', order: 90, icon: () => horseshoe, tool: ID, draggable: true }],
  figures: [figureView(FIGURE, (painter, { x, y, z, angle }) => {
    painter.shadow(horseshoe, { x, y, angle }, z + 4);
    painter.sprite(horseshoe, { x, y, angle, scaleX: nearness(z), scaleY: nearness(z) });
  })],
  voices: { 'magnet-clunk': [{ wave: 'triangle', from: 420, to: 180, seconds: 0.08, gain: 0.5 }] },
};
