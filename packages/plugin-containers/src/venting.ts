import { DT } from '@splodge/kernel';
import { approach, cos, easeShare, exp, hypot, lerp, sin, TAU, type Vec3 } from '@splodge/math';
import { ONE, SLOT, SOLUTES, volumeOf } from '@splodge/plugin-paper';
import type { Suds } from '@splodge/plugin-suds';
import {
  type Container,
  fillOf,
  findMouth,
  isFrozen,
  isStanding,
  type Kit,
  vesselOf,
} from './container';
import type { ContainersEvent, ContainersVoice } from './events';
import { foamLife, gasSpeed, SPRAY_SPEED, sprayFlow, trappedShare } from './rules';
import type { Spilling } from './spilling';

/** Gas takes under half a second to rise through a drink. */
const RISING = easeShare(DT, 0.4);
/** Cells³/s that seep past a lid. A calm drink makes less, so it never pops one. */
const SEEPING = 300;
/** Less gas or foam than this, in cells³, is none. */
const TRACE = 0.5;
/** Foam stands this share of the capacity above the rim before it runs over. */
const CROWN = 0.1;
/** Cells³ of drink in each cell³ of foam's gas, plain and soapy, and of gas in a dollop that leaves the rim. Tuned by eye. */
const WETNESS = [0.1, 0.05] as const;
const DOLLOP = 350;
/** Soapy foam whips in up to this many times its own gas of air, as it comes over the rim. Tuned by eye. */
const WHIPPED = 2;
/** Cells beyond its foot that the fastest foam lands. */
const THROWN = 45;
/** Fully shaken, a drink reacts this many times as fast. Tuned so that a child's shake pops a sealed cola. */
const STIRRED = 64;
/** The changes of speed, in cells/s, and of lean, in radians, that shake it fully. It calms in about a second. */
const SHAKING_SPEED = 1500;
const SHAKING_LEAN = 2.2;
const CALMING = easeShare(DT, 0.8);
/** Cells³/s of gas at which a drink seems half as fizzy as it can. */
const HALF_FIZZY = 900;
/** Cells³/s of gas for each unit of fizz. A drink that makes no more is only going flat. */
const CALM = 0.03;
/** Seconds after which such a drink stops bubbling until it is disturbed, and the share of its soap that then holds up its head. */
const STILLS_IN = 40;
const STALE = 0.25;
const FIZZ = SLOT.solutes + SOLUTES.indexOf('fizz');
const HISS_STEPS = 14;

/** Gas forms in a drink, and has to leave through the mouth. */
export class Venting {
  private readonly mouth: Vec3 = { x: 0, y: 0, z: 0 };

  constructor(
    private readonly kit: Kit,
    private readonly spilling: Spilling,
    private readonly suds: Suds | undefined,
  ) {}

  /** Only a calm drink is given more `seconds` than one step's. */
  step(body: Container, seconds: number): void {
    const { data } = body;
    this.shake(body);
    this.react(body, seconds * (1 + STIRRED * data.stir));
    const leaving = data.lid !== '' ? 0 : data.gas < TRACE ? data.gas : RISING * data.gas;
    data.gas = data.lid !== '' ? Math.max(0, data.gas - SEEPING * DT) : data.gas - leaving;
    const trapped = leaving * trappedShare(data.soap);
    data.fizzing = leaving / (leaving + HALF_FIZZY * DT);
    // Dust lies on the bottom, where neither spray nor froth takes it.
    const dust = body.loads[SLOT.dust];
    body.loads[SLOT.dust] = 0;
    this.spray(body, gasSpeed(vesselOf(body), (leaving - trapped) / DT));
    this.froth(body, trapped);
    body.loads[SLOT.dust] = dust;
    this.hiss(body);
  }

  /** The gas of a skip is long gone when it ends. */
  skip(body: Container, seconds: number): void {
    const { data } = body;
    const held = data.gas;
    this.react(body, seconds);
    data.gas = data.lid !== '' ? Math.max(0, held - SEEPING * seconds) : 0;
    data.head *= exp(-seconds / foamLife(data.soap));
    data.stir = 0;
  }

  private shake(body: Container): void {
    const { data } = body;
    const jerk = hypot(body.vx - data.lastX, body.vy - data.lastY);
    const stir =
      data.stir * (1 - CALMING) +
      jerk / SHAKING_SPEED +
      (Math.abs(data.stance.rate) * DT) / SHAKING_LEAN;
    // However fast it is brought from the shelf, it arrives unshaken.
    data.stir = stir < 1e-4 || body.isArriving ? 0 : Math.min(1, stir);
    data.lastX = body.isArriving ? 0 : body.vx;
    data.lastY = body.isArriving ? 0 : body.vy;
  }

  private react(body: Container, seconds: number): void {
    if (isFrozen(body) || body.isArriving) return;
    const { volume, soap } = this.kit.paper.react(body.loads, seconds);
    const { data, loads } = body;
    const isCalm = data.stir === 0 && volume <= (CALM * seconds * loads[FIZZ]) / ONE;
    data.calmFor = isCalm ? Math.min(STILLS_IN, (data.calmFor ?? 0) + seconds) : 0;
    if (data.calmFor < STILLS_IN) data.gas += volume;
    data.soap = soap;
  }

  private spray(body: Container, speed: number): void {
    const { data } = body;
    const volume = sprayFlow(vesselOf(body), speed, fillOf(body)) * DT;
    if (volume > 0 && data.jet === 0)
      this.kit.context.emit<ContainersEvent>('sprayed', body.id, body.kind);
    // The drink is far heavier than the gas, and leaves more slowly. Tuned so that it stays on the page.
    data.jet = volume > 0 ? Math.min(160, 55 + 4 * Math.sqrt(speed - SPRAY_SPEED)) : 0;
    if (volume > 0) this.spilling.spray(body, volume, data.jet);
  }

  private froth(body: Container, trapped: number): void {
    const { data } = body;
    const life = foamLife(data.calmFor === STILLS_IN ? STALE * data.soap : data.soap);
    const head = data.head * (1 - DT / life);
    data.head = trapped + (head < TRACE && trapped === 0 ? 0 : head);
    const room = (1 + CROWN - fillOf(body)) * vesselOf(body).capacity;
    const over = data.lid === '' ? Math.max(0, data.head - room) : 0;
    data.head -= over;
    data.overflow += over;
    data.frothing = approach(data.frothing, Math.min(1, over / 25), 3 * DT);
    if (data.overflow >= DOLLOP || (over === 0 && data.overflow > 0)) this.shed(body);
  }

  /** The foam that has come over the rim reaches the paper, beside the foot or before the mouth. */
  private shed(body: Container): void {
    const { data, loads } = body;
    const { radius } = vesselOf(body);
    const volume = volumeOf(loads);
    const wetness = lerp(WETNESS[0], WETNESS[1], data.soap);
    const share = volume > 0 ? Math.min(1, (wetness * data.overflow) / volume) : 0;
    if (!this.suds) this.spilling.dribble(body, share, radius + 2);
    else if (share > 0) {
      const angle = isStanding(body) ? this.kit.context.dice.between(0, TAU) : data.stance.heading;
      const from = isStanding(body) ? body : findMouth(this.kit, body, this.mouth);
      // Foam that comes fast rides out over what came before it.
      const thrown =
        THROWN * data.fizzing * data.fizzing * data.soap * this.kit.context.dice.roll();
      const reach = (isStanding(body) ? radius + 5 : 5) + thrown;
      this.suds.froth(
        from.x + reach * cos(angle),
        from.y + reach * sin(angle),
        4,
        loads,
        share,
        data.overflow * (1 + WHIPPED * data.soap * data.fizzing),
      );
    }
    data.overflow = 0;
  }

  private hiss({ data, x, y, owner }: Container): void {
    const { context } = this.kit;
    if (context.clock.step % HISS_STEPS !== 0) return;
    if (data.jet > 0) context.sound('cup-spray', x, y, 0.1 + data.jet / 600, owner);
    else if (data.fizzing > 0.5)
      context.sound<ContainersVoice>('cup-fizz', x, y, 0.14 * data.fizzing, owner);
  }
}
