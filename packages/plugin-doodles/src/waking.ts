import {
  type Context,
  CREATED,
  onceOnPage,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  RAN_OUT,
  refuse,
} from '@splodge/kernel';
import { clamp, type Vec2 } from '@splodge/math';
import {
  type CutOuts,
  type Cutting,
  type Lie,
  Placing,
  type Rider,
  TEXELS_PER_CELL,
} from '@splodge/plugin-cut-outs';
import type { Paper } from '@splodge/plugin-paper';
import type { DoodlesEvent } from './events';
import { NEW_EYES } from './figures';
import { type Drawing, findDrawing } from './finding/find';
import { NEAR_MISS } from './finding/gather';
import { peel } from './finding/peel';
import { stencilRound } from './finding/stencil';
import { SQUARE } from './finding/survey';
import { KIND, type Kit } from './mind';
import { putOn, stickersOn } from './stickers';
import { drawStray, STRAY_SIDE } from './stray';
import type { Puppet, Troupe } from './troupe';

/** A drawing that is on its way off the page: it is traced, copied, woken, and then peeled from beneath itself. */
export interface Waking {
  readonly drawing: Drawing;
  readonly tap: Vec2;
  cutting: Cutting | null;
  /** The rows that have been copied, and then peeled. */
  copied: number;
  peeled: number;
  isUp: boolean;
}

/** Cells that are copied or peeled in a step, so that no step is long. */
const SLICE = 7000;
/** Seconds. A second tap on one that is younger is a double tap, and leaves its eyes on. */
const NEWBORN = 1.3;
/** Cells by which a tap may miss. */
const SLACK = 6;

export function addGooglyEyes(
  context: Context<{ wakings: Waking[] }>,
  kit: Kit,
  troupe: Troupe,
  paper: Paper,
  cutOuts: CutOuts,
): void {
  const { state } = context;

  const wakeHers = (puppet: Puppet, lie: Lie, stickers: readonly Rider[]): void => {
    const doodle = troupe.wake(puppet, lie);
    const { id } = doodle;
    putOn(kit, doodle, stickers);
    context.emit<DoodlesEvent>('woke', id, KIND);
    context.emit(CREATED, id, KIND);
  };

  /** With no drawing there, a stray jumps out in the colours of the place, and the page is left as it is. */
  const wakeStray = (x: number, y: number): boolean => {
    const side = STRAY_SIDE / TEXELS_PER_CELL;
    const left = clamp(Math.round(x - side / 2), 0, PAGE_WIDTH - side);
    const top = clamp(Math.round(y - side / 2), 0, PAGE_HEIGHT - side);
    const patch = paper.appearanceOf([left, top, side, side]);
    const isPlain = patch.filter((colour) => colour === patch[0]).length > 0.7 * patch.length;
    const puppet = drawStray(cutOuts, context.dice, isPlain ? undefined : patch);
    if (puppet)
      troupe.wake(puppet, { x: left + side / 2, y: top + side / 2, angle: kit.upright() });
    return puppet !== undefined;
  };

  const isSpent = (): boolean => !troupe.hasRoom(state.wakings.filter(({ isUp }) => !isUp).length);

  /** Returns false if the page has no room for another doodle. */
  const stickEyes = (x: number, y: number): boolean => {
    const isBusy = state.wakings.some(({ drawing: { box } }) => {
      const [across, down] = [x / SQUARE, y / SQUARE];
      return (
        Math.max(box.left - across, across - box.right, box.top - down, down - box.bottom) <
        NEAR_MISS
      );
    });
    if (isBusy) return true;
    const doodle = troupe.at(x, y, SLACK);
    const isNewborn = troupe
      .awake()
      .some(
        ({ mind, radius }) =>
          mind.stance.age < NEWBORN &&
          mind.doing === 'waking' &&
          Math.abs(mind.goal.x - x) < radius &&
          Math.abs(mind.goal.y - y) < radius,
      );
    if (doodle || isNewborn) {
      if (doodle && !doodle.isLeaving && doodle.mind.stance.age >= NEWBORN) troupe.layDown(doodle);
      return true;
    }
    if (isSpent()) return false;
    const cutOut = cutOuts.at(x, y, SLACK);
    if (cutOut) {
      const eyes = { ...new Placing(cutOut.data.piece, cutOut).toTexel(x, y) };
      wakeHers({ piece: cutOuts.take(cutOut), eyes }, cutOut, cutOut.data.riders);
      return true;
    }
    const drawing = findDrawing(paper, x, y, kit.upright() !== 0);
    if (!drawing) return wakeStray(x, y);
    state.wakings.push({
      drawing,
      tap: { x, y },
      cutting: null,
      copied: 0,
      peeled: 0,
      isUp: false,
    });
    return true;
  };

  /** Does one slice, and returns whether there is more to do. */
  const advance = (waking: Waking): boolean => {
    const { drawing, tap, cutting } = waking;
    if (!cutting) {
      waking.cutting = cutOuts.begin(stencilRound(drawing, paper)) ?? null;
      if (!waking.cutting) context.sound(RAN_OUT, tap.x, tap.y, 0.12);
      return waking.cutting !== null;
    }
    const { stencil, piece, lie } = cutting;
    const rows = Math.ceil(SLICE / stencil.width);
    if (waking.copied < stencil.height) {
      cutOuts.copy(cutting, waking.copied, rows);
      waking.copied += rows;
    } else if (!waking.isUp) {
      waking.isUp = true;
      const eyes = { ...new Placing(piece, lie).toTexel(tap.x, tap.y) };
      wakeHers({ piece, eyes }, lie, stickersOn(kit, cutOuts, piece, lie));
    } else {
      peel(paper, cutOuts, drawing, stencil, waking.peeled, rows);
      waking.peeled += rows;
    }
    return waking.peeled < stencil.height;
  };

  context.tool(
    onceOnPage({
      id: 'googly-eyes',
      isSpent,
      down(gesture) {
        const { x, y, owner } = gesture;
        if (stickEyes(x, y)) context.sound('googly-pop', x, y, 0.12, owner);
        else refuse(context, gesture);
      },
    }),
  );
  context.onStep('matter', () => {
    if (state.wakings.length > 0) state.wakings = state.wakings.filter(advance);
  });
  context.on(context.hooks.show, (list) => {
    for (const { tap, isUp } of state.wakings) if (!isUp) list.add(NEW_EYES, tap);
  });
}
