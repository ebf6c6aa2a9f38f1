import { distanceBetween } from '@splodge/host';

type Tap = Pick<PointerEvent, 'pointerId' | 'clientX' | 'clientY' | 'timeStamp' | 'target'>;

/** Milliseconds from a lift, and CSS px from its press, within which another press is its second tap. */
const SOON = 500;
const NEAR = 40;
/** Milliseconds. A child who has tapped at one place for this long means what is there now. */
const INSISTING = 1500;
/** CSS px between the points at which the screen round a press is noted. */
const GRID = 16;
const REACH = Math.round(NEAR / GRID);

interface FirstTap {
  readonly tap: Tap;
  /** What lay at each point of the grid before the tap acted, by `column,row` from the tap. */
  readonly seen: ReadonlyMap<string, unknown>;
  liftedAt: number;
  /** When it, or a second tap of it, last came down or lifted. */
  heardAt: number;
}

/**
 * Finds the second tap of a double tap that has landed on something new: a room that the first one
 * opened, or whatever lay under a shelf that it folded. It knows no control, only what was where.
 */
export class SecondTaps {
  private recent: FirstTap[] = [];
  /** By pointer id. */
  private readonly down = new Map<number, FirstTap>();

  /** `switchOf` finds the control round a target, if it is one that a double tap must press only once. */
  constructor(
    private readonly elementAt: (x: number, y: number) => unknown,
    private readonly switchOf: (target: Tap['target']) => unknown = () => undefined,
  ) {}

  /** Call it for every press, before that acts. Returns whether it is such a stray tap. */
  press(tap: Tap): boolean {
    const now = tap.timeStamp;
    this.recent = this.recent.filter(
      ({ heardAt, liftedAt }) => now - heardAt < SOON && now - liftedAt < INSISTING,
    );
    const first = this.recent.findLast((each) => distanceBetween(each.tap, tap) <= NEAR);
    const isStray = first !== undefined && (isNew(first, tap) || this.isRepeat(first, tap));
    if (isStray) first.heardAt = now;
    else this.recent.push({ tap, seen: this.lookRound(tap), liftedAt: now, heardAt: now });
    this.down.set(tap.pointerId, isStray ? first : this.recent[this.recent.length - 1]);
    return isStray;
  }

  lift(lift: Tap): void {
    const first = this.down.get(lift.pointerId);
    this.down.delete(lift.pointerId);
    if (!first || distanceBetween(first.tap, lift) > NEAR) return;
    if (first.heardAt === first.tap.timeStamp) first.liftedAt = lift.timeStamp;
    first.heardAt = lift.timeStamp;
    if (!this.recent.includes(first)) this.recent.push(first);
  }

  private isRepeat(first: FirstTap, { target }: Tap): boolean {
    const control = this.switchOf(target);
    return !!control && control === this.switchOf(first.tap.target);
  }

  private lookRound({ clientX, clientY }: Tap): Map<string, unknown> {
    const seen = new Map<string, unknown>();
    for (let row = -REACH; row <= REACH; row++) {
      for (let column = -REACH; column <= REACH; column++) {
        if (Math.hypot(column, row) > NEAR / GRID + Math.SQRT1_2) continue;
        seen.set(`${column},${row}`, this.elementAt(clientX + GRID * column, clientY + GRID * row));
      }
    }
    return seen;
  }
}

function isNew({ tap: first, seen }: FirstTap, { target, clientX, clientY }: Tap): boolean {
  const cell = [clientX - first.clientX, clientY - first.clientY].map((px) =>
    Math.round(px / GRID),
  );
  return target !== first.target && target !== seen.get(cell.join());
}
