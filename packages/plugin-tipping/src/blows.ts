import { type Context, DT, GRAVITY } from '@splodge/kernel';
import { atan2, clamp, cos, sin } from '@splodge/math';
import { type Body, type Bump, isFixed } from '@splodge/plugin-bodies';
import type { TippingEvent } from './events';
import { inertiaOf, riseAt, tippingImpulse, tippingRate, tipsWhenPushed } from './rule';
import { face, type Stance, type Standing } from './stance';

/** It takes this many times the blow that it needs, or it would hang at its balance for ever. */
const MARGIN = 1.06;
/** Cells/s. A slower meeting is a nudge and does not rattle. */
const SLOWEST_RATTLE = 20;
/** Radians/s. However hard it is driven on, a child can still see it fall. */
const FASTEST_FALL = 9;

/** The square of the rate that it would have upright, with the energy that it has now. */
function livelinessOf(stance: Stance): number {
  return stance.rate * stance.rate + liftedBy(stance);
}

function liftedBy(stance: Stance): number {
  return (2 * GRAVITY * riseAt(stance, stance.lean)) / inertiaOf(stance);
}

/** Turns bumps into rocking. */
export class Blows {
  constructor(private readonly context: Context) {}

  /** `side` is 1 if `body` is the bump's own, and −1 if it is the other. */
  read(bump: Bump, body: Standing, striker: Body | undefined, side: number): void {
    const { stance } = body.data;
    const from = striker ?? bump.foot;
    if (!from || body.holder !== 0 || isFixed(body)) return;
    if (stance.state === 'lying' || stance.state === 'rising') return;
    // The striker's underside and top, above the foot of what it strikes.
    const low = clamp(from.z - body.z, 0, stance.height);
    const high = clamp(from.z + from.height - body.z, 0, stance.height);
    // A ball strikes at its centre, and a foot at the middle of what meets the thing.
    const height = striker
      ? clamp(striker.z + striker.height / 2 - body.z, 0, stance.height)
      : (low + high) / 2;
    const nx = side * bump.nx;
    const ny = side * bump.ny;
    const along = Math.max(0, nx * cos(stance.heading) + ny * sin(stance.heading));
    const blow = (bump.impulse * height) / (body.mass * inertiaOf(stance));
    const needed = tippingRate(stance);

    const isGoing =
      stance.state === 'falling' || (stance.rate > 0 && livelinessOf(stance) > needed * needed);
    if (!isGoing) this.context.hooks.cause.call(body.id, striker?.kind ?? bump.foot?.maker ?? '');
    if (isGoing) stance.rate = Math.min(FASTEST_FALL, stance.rate + blow * along);
    else if (blow > needed) {
      this.rock(body, nx, ny, along, Math.min(blow, MARGIN * needed));
      bump.impulse = Math.min(bump.impulse, MARGIN * tippingImpulse(stance, body.mass, height));
    } else if (striker?.holder === 0 || !this.push(bump, body, nx, ny, high)) {
      this.rock(body, nx, ny, along, blow);
      if (bump.closing > SLOWEST_RATTLE) this.rattle(body);
    }
  }

  /** Knocks do not add up: one counts only if it is livelier than the rocking that it finds. */
  private rock(body: Standing, nx: number, ny: number, along: number, rate: number): void {
    const { stance } = body.data;
    if (rate * rate <= livelinessOf(stance)) return;
    face(body, atan2(ny, nx));
    stance.lean *= along;
    stance.rate = Math.sqrt(Math.max(0, rate * rate - liftedBy(stance)));
  }

  /** What keeps on pushing, high enough and hard enough, leans it over at its own pace. */
  private push(bump: Bump, body: Standing, nx: number, ny: number, high: number): boolean {
    const { stance } = body.data;
    if (bump.closing <= 0 || !tipsWhenPushed(stance, body.grip, high)) return false;
    const holding = (body.mass * GRAVITY * stance.foot * DT) / high;
    if (bump.impulse < holding) return false;
    face(body, atan2(ny, nx));
    stance.rate = Math.max(stance.rate, bump.closing / high);
    bump.impulse = holding;
    return true;
  }

  private rattle(body: Standing): void {
    const { stance } = body.data;
    if (stance.rattle > 0) return;
    stance.rattle = 1;
    this.context.sound('rattle', body.x, body.y, 0.12, body.owner);
    this.context.emit<TippingEvent>('rattled', body.id, body.kind);
  }
}
