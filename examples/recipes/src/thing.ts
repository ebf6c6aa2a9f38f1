import { DT, defineFigure, definePlugin } from '@splodge/kernel';
import { cos, distanceToSegment, hypot, sin } from '@splodge/math';
import { type Body, bodies, SUBSTANCES } from '@splodge/plugin-bodies';
import { createLoad, paper } from '@splodge/plugin-paper';
import { art, figureView, nearness, PALETTE, tones, type View } from '@splodge/view';

const ID = 'static-balloon';
const FIGURE = defineFigure(ID, ['x', 'y', 'z', 'angle']);
/** It pulls across this many cells, at so many cells/s². */
const REACH = 60;
const PULL = 300;
/** Kilograms. It pulls nothing heavier. */
const HEAVIEST = 0.03;
/** The shares of what is under it that it lifts in each move. */
const LIFTS = { water: 0.1, goop: 0.1, dust: 0.1, colour: 0 };

function pull(balloon: Body, thing: Body): void {
  const [x, y] = [balloon.x - thing.x, balloon.y - thing.y];
  const [dx, dy] = [thing.halfLength * cos(thing.angle), thing.halfLength * sin(thing.angle)];
  const gap = distanceToSegment(x, y, -dx, -dy, dx, dy) - balloon.radius - thing.radius;
  // What has arrived is left alone, so that the page comes to rest.
  if (gap < 1 || gap > REACH || thing.holder !== 0) return;
  thing.vx += (PULL * DT * x) / hypot(x, y);
  thing.vy += (PULL * DT * y) / hypot(x, y);
  thing.awake = true;
}

export const balloon = definePlugin({
  id: ID,
  version: '1.0.0',
  requires: { bodies: '^1.0.0', paper: '^1.0.0' },
  setup(context): void {
    const loose = context.require(bodies);
    const sheet = context.require(paper);
    loose.define({
      id: ID,
      build: { mass: 0.05, radius: 14, halfLength: 0, height: 28, bounce: 0, grip: 0.6, pull: 1 },
      madeOf: SUBSTANCES.rubber,
      voice: 'balloon-squeak',
      create: () => null,
      moved(body) {
        if (body.z > 0) return;
        body.loads ??= createLoad();
        sheet.print(body.x, body.y, 6, body.loads, 0.04);
        sheet.pickUp(body.x, body.y, 6, body.loads, LIFTS);
      },
    });

    const balloons = loose.follow((body): body is Body => body.kind === ID);
    // What conducts would drain its charge.
    const drawn = loose.follow(
      (body): body is Body => body.mass <= HEAVIEST && !loose.madeOf(body)?.conducts,
    );
    context.onStep('forces', () => {
      for (const each of balloons) for (const thing of drawn) pull(each, thing);
    });
    context.on(context.hooks.show, (list) => {
      for (const each of balloons) list.add(FIGURE, each);
    });
  },
});

const { base, light, outline } = tones(PALETTE.purple);
const picture = art(
  [-15, -15, 30, 34],
  `<path d="M0 14l-3 4h6zC-8 13-14 6-14-1a14 13 0 0 1 28 0C14 6 8 13 0 14Z" fill="${base}" stroke="${outline}" stroke-width=".7"/>
  <path d="M-9.4-2A9.4 9.4 0 0 1-3-10" fill="none" stroke="${light}" stroke-width="2"/>`,
);

// biome-ignore format: a row for each entry
export const balloonView: View = {
  id: ID,
  shelf: [{ id: ID, label: 'Rubbed balloon', shelf: 'workshop', order: 90, icon: () => picture, tool: ID, draggable: true }],
  figures: [figureView(FIGURE, (painter, { x, y, z, angle }) => {
    painter.shadow(picture, { x, y, angle }, z + 14);
    painter.sprite(picture, { x, y, angle, scaleX: nearness(z), scaleY: nearness(z) });
  })],
  voices: { 'balloon-squeak': [{ wave: 'triangle', from: 700, to: 1100, seconds: 0.08, gain: 0.5 }] },
};
