import { type Context, SHOW_STAGE } from '@splodge/kernel';
import { distanceToSegment } from '@splodge/math';
import { type Bodies, type BodyKind, SUBSTANCES } from '@splodge/plugin-bodies';
import { type Domino, type DominoData, FIGURE, isDomino, KIND, SIZE, topOf } from './domino';
import { runTool } from './tool';
import { followToppling } from './toppling';

/** Dominoes that stand on end, in runs. */
export function addDominoRuns(context: Context, loose: Bodies): void {
  const all = loose.follow(isDomino);
  const { up } = loose;
  const kind: BodyKind<DominoData> = {
    id: KIND,
    most: 150,
    // biome-ignore format: a row of data
    build: { mass: 0.009, radius: 6, halfLength: 0, height: SIZE.height, bounce: 0.2, grip: 0.3, pull: 1 },
    madeOf: SUBSTANCES.resin,
    voice: 'clack',
    create: () => ({ lean: 0, rate: 0, since: context.clock.step }),
    tool: () => runTool(context, loose, kind, all),
    report: ({ data }) => ({ standing: data.lean === 0, lean: data.lean }),
    covers(domino, x, y) {
      const top = topOf(domino, up);
      return distanceToSegment(x - domino.x, y - domino.y, 0, 0, top.x, top.y) < SIZE.width / 2;
    },
    outline(domino, outline) {
      const top = topOf(domino, up);
      outline.at(domino.x, domino.y).add(0.6 * SIZE.width, 0, 0, top.x, top.y);
    },
  };
  loose.define(kind);
  followToppling(context, loose, all);

  /** The standing ones from the back of the picture, and over them the fallen, the first uppermost. */
  const drawingOrder = (a: Domino, b: Domino): number =>
    Math.sign(a.data.lean) - Math.sign(b.data.lean) ||
    (a.data.lean > 0 ? b.data.since - a.data.since : depthOf(b) - depthOf(a));
  const depthOf = ({ x, y }: Domino): number => x * (up.x - 0.4 * up.y) + y * (up.y + 0.4 * up.x);
  context.on(
    context.hooks.show,
    (list) => {
      for (const { x, y, z, angle, owner, data } of all.toSorted(drawingOrder))
        list.add(FIGURE, { x, y, z, angle, owner, lean: data.lean, upX: up.x, upY: up.y });
    },
    SHOW_STAGE.tall,
  );
}
