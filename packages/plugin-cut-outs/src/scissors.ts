import {
  type Context,
  cellAt,
  cellIndex,
  createContact,
  type Gesture,
  NO_CELL,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  refuse,
  SHOW_STAGE,
  STEPS_PER_SECOND,
} from '@splodge/kernel';
import { clamp, hypot, lerp } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Cutting } from './api';
import type { CutOutsEvent } from './events';
import { CUT_LINE, TEXELS_PER_CELL } from './figures';
import { closeLoop } from './loop';
import { blend, Placing, placingOf, reachOf } from './lying';
import { KIND, type Pile } from './pile';
import type { Riders } from './riders';
import { areaOf, coverOfSpot, stencilOf } from './stencil';

/** A cut whose finger lifted too soon. Another that starts at its end carries it on. */
export interface Unfinished {
  readonly path: number[];
  /** The step at which it has faded. */
  readonly until: number;
}

type Cut = Gesture<{ path: number[] }>;

const ID = 'scissors';
/** Cells between the points of a path, and the most points that it keeps. */
const SPACING = 3;
const MOST_POINTS = 700;
/** Cells of cut for each snip. */
const SNIP = 26;
/** Cells². Anything smaller would be lost under her finger. */
const SMALLEST = 60;
/** An unfinished cut waits so many seconds, for a finger within so many cells. */
const WAITS = { seconds: 4, cells: 24 };
/** Cells/s at which a piece jumps free, and radians/s at most at which it turns. */
const POP = { up: 62, aside: 14, spin: 0.3 };
/** How deep the cut marks the sheet beneath. */
const SCORE = 0.3;
/** Cells from the finger within which the scissors are drawn. */
const BLADES = 30;

export function addScissors(
  context: Context<{ unfinished: Unfinished | null }>,
  paper: Paper,
  pile: Pile,
  riders: Riders,
): void {
  const { state, clock, hooks, dice } = context;
  const blades = createContact({ radius: 3, pressure: 0.3, firmness: 0.9, height: 10, maker: ID });
  const cuts = (): Cut[] => clock.gestures.filter((gesture): gesture is Cut => gesture.tool === ID);

  const snip = ({ x, y, owner }: Gesture): void =>
    context.sound('snip', clamp(x, 0, PAGE_WIDTH), clamp(y, 0, PAGE_HEIGHT), 0.14, owner);

  const cutOut = (loop: number[], gesture: Gesture): void => {
    const stencil = stencilOf(loop);
    if (areaOf(stencil) < SMALLEST) return;
    const cutting = pile.isFull ? undefined : pile.begin(stencil);
    if (!cutting) {
      refuse(context, gesture);
      return;
    }
    const { left, top, width, height, covers } = stencil;
    pile.copy(cutting, 0, height);
    cutThrough(pile, cutting);
    for (let at = 0; at < covers.length; at++)
      if (covers[at])
        pile.strip(cellIndex(left + (at % width), top + Math.floor(at / width)), covers[at] / 255);
    score(paper, loop);
    const piece = pile.lay(cutting.piece, cutting.lie);
    riders.board(piece);
    // Towards the middle, or one that was cut from the edge would bounce back into its place.
    const [vx, vy] = [PAGE_WIDTH / 2 - piece.x, PAGE_HEIGHT / 2 - piece.y].map(
      (way) => (way < 0 ? -1 : 1) * POP.aside,
    );
    Object.assign(piece, { vx, vy, vz: POP.up, spin: dice.between(-POP.spin, POP.spin) });
    context.sound('cut-free', piece.x, piece.y, 0.2, gesture.owner);
    context.emit<CutOutsEvent>('cut', piece.id, KIND);
  };

  context.tool<Cut['data']>({
    id: ID,
    isSpent: () => pile.isFull,
    down(gesture) {
      snip(gesture);
      const { path = [] } = state.unfinished ?? {};
      const gap = hypot(path[path.length - 2] - gesture.x, path[path.length - 1] - gesture.y);
      if (!(gap < WAITS.cells)) return { path: extend([], gesture) };
      state.unfinished = null;
      return { path: extend(path, gesture) };
    },
    move(gesture) {
      extend(gesture.data.path, gesture);
    },
    hold(gesture) {
      const { x, y, stepX, stepY, vx, vy, owner, travelled } = gesture;
      context.press(
        Object.assign(blades, { x, y, sweptX: x - stepX, sweptY: y - stepY, vx, vy, owner }),
      );
      if (travelled % SNIP < hypot(x - stepX, y - stepY)) snip(gesture);
    },
    up(gesture) {
      const { path } = gesture.data;
      const loop = closeLoop(path);
      if (loop) cutOut(loop, gesture);
      else if (path.length >= 6)
        state.unfinished = { path, until: clock.step + WAITS.seconds * STEPS_PER_SECOND };
    },
    pose: ({ travelled }) => (travelled % SNIP) / SNIP,
  });

  context.onStep('fade', () => {
    if (state.unfinished && clock.step >= state.unfinished.until) state.unfinished = null;
  });
  context.on(hooks.skip, () => {
    state.unfinished = null;
  });
  context.on(hooks.hazards, (hazards) => {
    for (const { tool, x, y, vx, vy, owner } of clock.gestures)
      if (tool === ID) Object.assign(hazards.add(ID, owner), { vx, vy }).outline.add(BLADES, x, y);
  });
  context.on(
    hooks.show,
    (list) => {
      for (const { data } of cuts()) list.add(CUT_LINE, { alpha: 1 }, data.path);
      if (!state.unfinished) return;
      const { path, until } = state.unfinished;
      list.add(CUT_LINE, { alpha: Math.min(1, (until - clock.step) / STEPS_PER_SECOND) }, path);
    },
    SHOW_STAGE.low,
  );
}

/** A finger that is off the page cuts along its edge. */
function extend(path: number[], finger: Gesture): number[] {
  const [x, y] = [clamp(finger.x, 0, PAGE_WIDTH), clamp(finger.y, 0, PAGE_HEIGHT)];
  if (hypot(x - path[path.length - 2], y - path[path.length - 1]) < SPACING) return path;
  if (path.length >= 2 * MOST_POINTS)
    path.splice(0, path.length, ...path.filter((_, at) => at % 4 < 2));
  path.push(x, y);
  return path;
}

function score(paper: Paper, loop: readonly number[]): void {
  let last = NO_CELL;
  for (let to = 0, from = loop.length - 2; to < loop.length; from = to, to += 2) {
    const steps = Math.ceil(hypot(loop[to] - loop[from], loop[to + 1] - loop[from + 1]));
    for (let n = 0; n < steps; n++) {
      const cell = cellAt(
        lerp(loop[from], loop[to], n / steps),
        lerp(loop[from + 1], loop[to + 1], n / steps),
      );
      if (cell !== NO_CELL && cell !== last) paper.dent(cell, SCORE);
      last = cell;
    }
  }
}

/** What lies of other cut-outs inside the loop is cut from them, and comes away on the new piece. */
function cutThrough(pile: Pile, { stencil, piece, lie }: Cutting): void {
  const { atlas } = pile;
  const own = new Placing(piece, lie);
  const inLoop = (x: number, y: number): number => {
    const [across, down] = [x - stencil.left, y - stencil.top];
    if (across < 0 || down < 0 || across >= stencil.width || down >= stencil.height) return 0;
    return coverOfSpot(stencil, (TEXELS_PER_CELL * across) | 0, (TEXELS_PER_CELL * down) | 0);
  };
  for (const other of [...pile.all]) {
    const old = other.data.piece;
    if (other.holder || hypot(other.x - lie.x, other.y - lie.y) > reachOf(old) + reachOf(piece))
      continue;
    const placing = placingOf(other);
    for (let y = 0; y < piece.height; y++) {
      for (let x = 0; x < piece.width; x++) {
        const alpha = atlas.alphaAt(piece, x, y);
        if (alpha === 0) continue;
        const point = own.toPage(x + 0.5, y + 0.5);
        const texel = placing.toTexel(point.x, point.y);
        const share = atlas.alphaAt(old, texel.x, texel.y);
        if (share > 0)
          atlas.write(
            piece,
            x,
            y,
            blend(atlas.colourAt(piece, x, y), atlas.colourAt(old, texel.x, texel.y), share),
            alpha,
          );
      }
    }
    let left = 0;
    for (let y = 0; y < old.height; y++) {
      for (let x = 0; x < old.width; x++) {
        const alpha = atlas.alphaAt(old, x, y);
        const point = placing.toPage(x + 0.5, y + 0.5);
        const taken = alpha > 0 ? inLoop(point.x, point.y) : 0;
        if (taken > 0) atlas.write(old, x, y, atlas.colourAt(old, x, y), alpha * (1 - taken));
        left += alpha * (1 - taken);
      }
    }
    if (left < SMALLEST) atlas.free(pile.take(other));
  }
}
