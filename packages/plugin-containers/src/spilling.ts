import { DT } from '@splodge/kernel';
import { cos, lerp, sin, smoothstep, TAU, type Vec3 } from '@splodge/math';
import { ONE, SLOT, volumeOf } from '@splodge/plugin-paper';
import {
  type Container,
  fillOf,
  findMouth,
  isFrozen,
  type Kit,
  mouthRise,
  vesselOf,
} from './container';
import { keptLying, pouringSpeed } from './rules';
import { JET_SECONDS } from './sight';
import { mouthArea } from './vessels';

/** Cells³ in one drop of a spill, and the most drops in a step. */
const DROP_VOLUME = 45;
const MOST_DROPS = 12;
/** A spill fans out by about this many radians each way. Tuned by eye. */
const FAN = 0.42;
/** The leading drops from a mouth as wide as the vessel fly this many times as fast as it pours, and are the smallest. Tuned by eye. */
const FLING = 2.3;
/** The bulk of a gush runs along the paper for so many seconds. Beyond this share of its lead it flies as drops. */
const RUNS_FOR = 0.42;
const BREAKS_UP = 0.75;
/** Radians of lean. It falls faster than its drink can leave, so nothing pours before this. */
const POURS_FROM = 1.1;
/** Less fill than this above the lip clings there. */
const CLINGS = 0.002;
/** How fast the runniest goop pours, and how fast dust does, as shares of water's speed. */
const GOOP_FLOW = 0.2;
const DUST_FLOW = 0.3;
/** No amount in a load may pass this, or it would not fit in its 32 bits. */
const MOST_IN_A_SLOT = 30_000 * ONE;
/** Cells. How deep a puddle lies when it has had time to spread. */
const PUDDLE_DEPTH = 0.7;
const GLUG_STEPS = 17;

/** All the ways in which a drink leaves as drops. */
export class Spilling {
  private readonly mouth: Vec3 = { x: 0, y: 0, z: 0 };
  private readonly flight = { x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, owner: 0 };

  constructor(private readonly kit: Kit) {}

  /** What does not fit runs over the rim. */
  overflow(body: Container): void {
    const { loads } = body;
    const { capacity, radius } = vesselOf(body);
    let fullness = volumeOf(loads) / capacity;
    for (let slot = 0; slot < loads.length; slot++)
      fullness = Math.max(fullness, loads[slot] / MOST_IN_A_SLOT);
    if (fullness > 1) this.dribble(body, 1 - 1 / fullness, radius + 2);
  }

  /** Lets a share of the drink run down the outside, to land so far from the middle. */
  dribble(body: Container, share: number, reach: number): void {
    const { context, paper } = this.kit;
    const { flight } = this;
    const angle = context.dice.between(0, TAU);
    flight.x = body.x + reach * cos(angle);
    flight.y = body.y + reach * sin(angle);
    flight.z = body.z + 3;
    flight.vx = 25 * cos(angle);
    flight.vy = 25 * sin(angle);
    flight.vz = 0;
    flight.owner = body.owner;
    paper.throwDrop(flight, body.loads, share);
  }

  /** One that has gone over pours what is above its lip, the way that it fell. */
  pour(body: Container): void {
    const { context } = this.kit;
    const { data } = body;
    const vessel = vesselOf(body);
    const aboveLip = this.aboveLip(body, data.stance.lean);
    const wasPouring = data.pouring > 0;
    data.pouring = 0;
    if (aboveLip < CLINGS) return;
    const speed = pouringSpeed(vessel, aboveLip) * this.runninessOf(body);
    const volume = Math.min(aboveLip * vessel.capacity, mouthArea(vessel) * speed * DT);
    if (volume === 0) return;
    data.pouring = Math.min(1, speed / pouringSpeed(vessel, 0.5));
    this.gush(body, volume, speed + data.stance.rate * vessel.radius);
    if (!wasPouring) context.sound('cup-slosh', body.x, body.y, 0.25, body.owner);
    else if (context.clock.step % GLUG_STEPS === 0)
      context.sound('cup-glug', body.x, body.y, 0.14, body.owner, 0.8 + 0.6 * fillOf(body));
  }

  /** Time passes at once: all that was going to pour is a puddle. */
  drain(body: Container): void {
    const volume = this.aboveLip(body, Math.PI / 2) * vesselOf(body).capacity;
    if (volume <= 0) return;
    const { x, y } = findMouth(this.kit, body, this.mouth);
    const { heading } = body.data.stance;
    const radius = Math.sqrt(volume / (Math.PI * PUDDLE_DEPTH));
    const [aheadX, aheadY] = [x + 0.7 * radius * cos(heading), y + 0.7 * radius * sin(heading)];
    this.kit.paper.print(aheadX, aheadY, radius, body.loads, volume / volumeOf(body.loads));
  }

  /** Throws so many cells³ out of the mouth, along its axis, at up to `speed`. */
  spray(body: Container, volume: number, speed: number): void {
    const { context, paper, up } = this.kit;
    const { dice } = context;
    const { flight } = this;
    const { lean, heading } = body.data.stance;
    const { x, y, z } = findMouth(this.kit, body, this.mouth);
    flight.owner = body.owner;
    flight.z = z + 1;
    const count = Math.min(MOST_DROPS / 2, Math.ceil(volume / 4));
    for (let n = 0; n < count; n++) {
      const fast = speed * dice.between(0.5, 1);
      flight.vx = fast * (sin(lean) * cos(heading) + 0.3 * dice.bell());
      flight.vy = fast * (sin(lean) * sin(heading) + 0.3 * dice.bell());
      // Drops are drawn from straight above, so they start at the top of the jet's picture and drift back.
      const drawnUp = JET_SECONDS * speed * dice.between(0.8, 1) * cos(lean);
      const back = drawnUp + mouthRise(body) / 2;
      flight.x = x + up.x * drawnUp;
      flight.y = y + up.y * drawnUp;
      flight.vx -= up.x * back;
      flight.vy -= up.y * back;
      flight.vz = fast * (0.45 + 0.3 * cos(lean));
      const size = dice.roll();
      paper.throwDrop(
        flight,
        body.loads,
        (3 * size * size * volume) / count / volumeOf(body.loads),
      );
    }
  }

  private gush(body: Container, volume: number, speed: number): void {
    const { context, paper } = this.kit;
    const { dice } = context;
    const { flight } = this;
    const { heading } = body.data.stance;
    const { mouth, radius } = vesselOf(body);
    const { x, y, z } = findMouth(this.kit, body, this.mouth);
    flight.owner = body.owner;
    for (
      let left = Math.min(MOST_DROPS, Math.ceil(volume / DROP_VOLUME)), rest = volume;
      left > 0;
      left--
    ) {
      const across = dice.bell();
      const lead = dice.roll();
      const fast = speed * lerp(0.1, (FLING * mouth) / radius, lead);
      const size = left === 1 ? rest : (rest / left) * lerp(1.6, 0.1, lead);
      flight.x = x - 0.4 * mouth * across * sin(heading);
      flight.y = y + 0.4 * mouth * across * cos(heading);
      flight.z = z + dice.between(0, mouth);
      flight.vx = body.vx + fast * cos(heading + FAN * across);
      flight.vy = body.vy + fast * sin(heading + FAN * across);
      flight.vz = 0.25 * fast * dice.roll();
      const share = size / volumeOf(body.loads);
      if (lead > BREAKS_UP && size < DROP_VOLUME) paper.throwDrop(flight, body.loads, share);
      else {
        const spread = Math.sqrt(size / (Math.PI * PUDDLE_DEPTH));
        paper.print(
          flight.x + RUNS_FOR * flight.vx,
          flight.y + RUNS_FOR * flight.vy,
          spread,
          body.loads,
          share,
        );
      }
      rest -= size;
    }
  }

  /** It holds everything until it is well over, and only the segment below its lip when it is flat. */
  private aboveLip(body: Container, lean: number): number {
    const { stance, lid } = body.data;
    if ((stance.state !== 'falling' && stance.state !== 'lying') || lid !== '' || isFrozen(body))
      return 0;
    const down = smoothstep((lean - POURS_FROM) / (Math.PI / 2 - POURS_FROM));
    return fillOf(body) - lerp(1, keptLying(vesselOf(body)), down);
  }

  private runninessOf({ loads }: Container): number {
    const { runniness = 0 } = this.kit.paper.materials.at(loads[SLOT.goopMaterial]);
    const goop = (loads[SLOT.goop] - loads[SLOT.set]) * runniness * GOOP_FLOW;
    const flowing = loads[SLOT.water] + loads[SLOT.film] + goop + DUST_FLOW * loads[SLOT.dust];
    return flowing / ONE / volumeOf(loads);
  }
}
