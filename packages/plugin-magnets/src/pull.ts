import { type Context, DT, GRAVITY, lullTurns } from '@splodge/kernel';
import { type Bodies, type Body, createTouch, measure, type Touch } from '@splodge/plugin-bodies';
import type { MagnetsEvent, MagnetsState } from './state';

/** The pull on iron that touches a magnet, as a multiple of its weight, and the gap in cells that quarters it. Tuned. */
const GRAB = 4;
const QUARTERING_GAP = 24;
/** Cells of gap at which a thing starts to cling, at which it is torn off, and which it does not bother to close. */
const [CLINGS_WITHIN, TORN_AT, SNUG] = [1.5, 30, 0.3];
/** Cells/s. */
const FASTEST_CLOSING = 400;
/** Cells. A magnet and a thing whose heights differ by more do not meet. */
const OUT_OF_REACH = 12;
/** Once nothing has moved this many cells for this many steps, whatever is still pulled is blocked, and may sleep. */
const [STIR, PATIENCE] = [0.25, 30];
/** Steps. In a lull, iron that has been on the move for so long is only jostling in a heap. */
const JOSTLING = 600;

/** In weights of the iron: GRAB·magnetism / (1 + gap/QUARTERING_GAP)². */
export function pullAcross(gap: number, magnetism: number): number {
  const far = 1 + Math.max(0, gap) / QUARTERING_GAP;
  return (GRAB * magnetism) / (far * far);
}

/** A pull that cannot beat a resting thing's grip leaves it asleep. */
function tug(body: Body, weights: number, nx: number, ny: number): void {
  if (body.holder !== 0 || (!body.awake && weights <= body.grip)) return;
  body.vx += weights * GRAVITY * DT * nx;
  body.vy += weights * GRAVITY * DT * ny;
  body.awake = true;
}

/** The two go on together and close any gap. They keep their momentum, or a heap would push itself along. */
function cling(magnet: Body, thing: Body, { nx, ny, gap }: Touch): void {
  if (!magnet.awake && !thing.awake && gap <= SNUG) return;
  const closing = gap > SNUG ? Math.min(FASTEST_CLOSING, gap / (2 * DT)) : 0;
  if (magnet.holder === 0) {
    const share = thing.mass / (thing.mass + magnet.mass);
    magnet.vx += share * (thing.vx - magnet.vx - closing * nx);
    magnet.vy += share * (thing.vy - magnet.vy - closing * ny);
    magnet.awake ||= magnet.vx !== 0 || magnet.vy !== 0;
  }
  thing.vx = magnet.vx + closing * nx;
  thing.vy = magnet.vy + closing * ny;
  thing.spin = 0;
  thing.awake ||= thing.vx !== 0 || thing.vy !== 0;
}

/** Draws every thing of iron towards the magnets. It changes only speeds, so things still bump. */
export class Pull {
  private readonly irons: readonly Body[];
  private readonly touch = createTouch();

  constructor(
    private readonly context: Context<MagnetsState>,
    private readonly loose: Bodies,
    private readonly magnets: readonly Body[],
  ) {
    this.irons = loose.follow((body): body is Body => loose.madeOf(body)?.isMagnetic === true);
  }

  step(): void {
    const { state } = this.context;
    if (this.isSettled()) {
      state.restlessFor = 0;
      return;
    }
    if (this.isJostling()) return;
    const clinging: string[] = [];
    for (const thing of this.irons) {
      const did = state.clinging.includes(thing.id);
      if (!this.draw(thing, did ? TORN_AT : CLINGS_WITHIN)) continue;
      clinging.push(thing.id);
      if (did) continue;
      this.context.sound('magnet-snap', thing.x, thing.y, 0.2, thing.owner);
      this.context.emit<MagnetsEvent>('clung', thing.id, thing.kind);
    }
    state.clinging = clinging;
  }

  /** Says whether it now clings to the nearest magnet. */
  private draw(thing: Body, clingsWithin: number): boolean {
    const { touch } = this;
    const meets = (magnet: Body): boolean =>
      magnet !== thing && Math.abs(magnet.z - thing.z) <= OUT_OF_REACH;
    let nearest: Body | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const magnet of this.magnets) {
      if (!meets(magnet) || measure(magnet, thing, touch).gap >= least) continue;
      nearest = magnet;
      least = touch.gap;
    }
    if (!nearest) return false;
    const { nx, ny, gap } = measure(nearest, thing, touch);
    if (gap <= clingsWithin && thing.holder === 0) {
      cling(nearest, thing, touch);
      return true;
    }
    const pull = pullAcross(gap, this.loose.madeOf(nearest)?.magnetism ?? 0);
    tug(thing, pull, nx, ny);
    // Another magnet pulls back in its own turn.
    if (!this.magnets.includes(thing)) tug(nearest, (pull * thing.mass) / nearest.mass, -nx, -ny);
    return false;
  }

  /** Magnets with things caught between them can shuffle for ever. The pull then waits until all is still. */
  private isJostling(): boolean {
    const { state, clock } = this.context;
    const { x, y } = this.loose.slope;
    const mayWait = lullTurns(clock) > 1 && x === 0 && y === 0;
    const isRestless = state.restlessFor >= JOSTLING || this.irons.some(({ awake }) => awake);
    state.restlessFor = mayWait && isRestless ? state.restlessFor + 1 : 0;
    return state.restlessFor >= JOSTLING;
  }

  private isSettled(): boolean {
    const { state } = this.context;
    let layout = 0;
    // Unequal weights, so that a move along a diagonal does not cancel itself.
    for (const { x, y, z, holder } of this.loose.all())
      layout += x + Math.SQRT2 * y + Math.PI * z + holder;
    if (Math.abs(layout - state.layout) > STIR) {
      state.layout = layout;
      state.stillFor = 0;
    } else if (state.stillFor < PATIENCE) state.stillFor++;
    return state.stillFor === PATIENCE;
  }
}
