import { type Context, type Gesture, isOnPage, PAGE_WIDTH } from '@splodge/kernel';
import { atan2, cos, hypot, sin } from '@splodge/math';
import { createLoad, type Paper } from '@splodge/plugin-paper';
import { Crossing } from './crossing';
import {
  distanceOff,
  outlineTyre,
  SENT,
  TYRE,
  TYRE_SPEED,
  TYRE_TOOL,
  TYRE_TREAD,
  type Tyre,
} from './tyre';

/** Where the finger came down, and whether it has sent its tyre. */
interface Aim {
  x: number;
  y: number;
  isSent: boolean;
}

/** Cells. A shorter drag has no direction, and a longer one has shown its line, so the tyre need not wait. */
const SHORTEST_AIM = 10;
const LONGEST_AIM = 48;
/** No more than this cross at once, so that drumming fingers cannot slow the page. */
const MOST_TYRES = 3;
/** Cells beyond the edge at which its picture and its shadow are gone too. */
const OUT_OF_SIGHT = 30;

/** Along the drag, or else straight across from the nearer side. */
function headingOf({ x, y, data }: Gesture<Aim>): number {
  if (hypot(x - data.x, y - data.y) >= SHORTEST_AIM) return atan2(y - data.y, x - data.x);
  return data.x <= PAGE_WIDTH / 2 ? 0 : Math.PI;
}

/** Brings the `monster-tyre` tool. */
export function addTyres(context: Context<{ tyres: Tyre[] }>, paper: Paper): void {
  const { state, hooks } = context;
  const crossing = new Crossing(context, paper);

  const send = (gesture: Gesture<Aim>): void => {
    const { x, y } = isOnPage(gesture.data.x, gesture.data.y) ? gesture.data : gesture;
    if (gesture.data.isSent || !isOnPage(x, y) || state.tyres.length >= MOST_TYRES) return;
    gesture.data.isSent = true;
    const angle = headingOf(gesture);
    const behind = distanceOff(x, y, angle + Math.PI);
    state.tyres.push({
      x: x - behind * cos(angle),
      y: y - behind * sin(angle),
      angle,
      rolled: 0,
      owner: context.newOwner(),
      age: 0,
      journey: behind + distanceOff(x, y, angle) + OUT_OF_SIGHT,
      loads: createLoad(TYRE_TREAD.lanes),
    });
  };
  const leave = (tyre: Tyre): void => {
    paper.discardAll(tyre, 'edge');
    state.tyres.splice(state.tyres.indexOf(tyre), 1);
  };

  context.tool<Aim>({
    id: TYRE_TOOL,
    down({ x, y, owner }) {
      context.sound('tyre-rev', x, y, 0.35, owner);
      return { x, y, isSent: false };
    },
    hold(gesture) {
      const { x, y, data } = gesture;
      if (hypot(x - data.x, y - data.y) >= LONGEST_AIM) send(gesture);
    },
    up: send,
    pose: (gesture) => (gesture.data.isSent ? SENT : headingOf(gesture)),
  });

  context.onStep(
    'tools',
    () => {
      for (let at = state.tyres.length - 1; at >= 0; at--) {
        const tyre = state.tyres[at];
        crossing.step(tyre);
        if (tyre.rolled >= tyre.journey) leave(tyre);
      }
    },
    { after: ['kernel'] },
  );
  context.on(hooks.hazards, (hazards) => {
    for (const tyre of state.tyres) {
      if (tyre.rolled === 0) continue;
      const hazard = hazards.add(TYRE_TOOL, tyre.owner);
      outlineTyre(tyre, 0, hazard.outline);
      hazard.vx = TYRE_SPEED * cos(tyre.angle);
      hazard.vy = TYRE_SPEED * sin(tyre.angle);
    }
  });
  context.on(hooks.skip, (seconds) => {
    for (const tyre of [...state.tyres])
      if (tyre.rolled + seconds * TYRE_SPEED >= tyre.journey) leave(tyre);
  });
  context.on(paper.hooks.census, (count) => count(state.tyres));
  const colours = new Float32Array(2 * TYRE_TREAD.lanes);
  context.on(hooks.show, (list) => {
    for (const tyre of state.tyres)
      if (tyre.rolled > 0) list.add(TYRE, tyre, crossing.tread.colours(tyre.loads, colours));
  });
}
