import { type Contact, type Context, cellAt, DT, gapToFoot, type Hazards } from '@splodge/kernel';
import { cos, distanceToSegment, hypot, sin, TAU, type Vec2 } from '@splodge/math';
import type { Air } from '@splodge/plugin-air';
import type { Heat } from '@splodge/plugin-heat';
import {
  createLoad,
  type Drop,
  type Material,
  ONE,
  type Paper,
  SLOT,
  volumeOf,
} from '@splodge/plugin-paper';
import { SHORTEST } from './breaking';
import type { SticksEvent } from './events';
import { FORESHORTENING, type Sort, type Stick } from './stick';

// biome-ignore format: a row of data
export const WAX: Material = {
  id: 'wax', form: 'goop', colour: '#f9d9a8', takesColour: true,
  runniness: 0.6, stiffness: 0.1, bead: 1, tack: 0.2, meltsAt: 58, gloss: 0.5, clarity: 0.15,
};

/** A candle's wax is one of these, by its owner. */
export const WAX_COLOURS: readonly string[] = [
  '#f484b0',
  '#58b7ee',
  '#fcd03b',
  '#7ccf5a',
  '#b38be0',
];

/** Cells/s of air that put out a wick. Tuned: a fast football beside it makes more, and a slow one less. */
const BLOWN_OUT_AT = 42;
/** A drop of this many cells³ runs down once in so many steps. The rest of the wax burns. */
const DRIP = 9;
const DRIP_PERIOD = 150;
/** Cells by which a child's match may miss it. */
const NEAR_ENOUGH = 5;
/** Lighter feet than this, such as a bird's or a brush, do not put it out. */
const SNUFFS = 0.25;

/** Cells of standing water at its foot that put it out: a spill is this deep, and a brush's wash is not. */
const FLOODED = 0.5;
/** Cells above its top that a drop may have reached, and still meet the flame. */
const FLAME_TIP = 14;

/** Cells: a disc that covers its flame, centred so far above the wick, and how much wider a wind of `LAYS_OVER` makes it. */
const FLAME = { above: 10, still: 13, blown: 12 } as const;
const LAYS_OVER = 20;
/** Cells from its flame at which animals move off. */
const BERTH = 12;

/** A stick with a wick: lighting it, burning down, and going out. */
export class Candles {
  private readonly drop = createLoad();

  constructor(
    private readonly context: Context,
    private readonly paper: Paper,
    private readonly air: Air,
    private readonly heat: Heat,
    private readonly up: Readonly<Vec2>,
  ) {}

  /** A flame anywhere along its picture will do: a child aims at what they see. */
  isHeldTo(stick: Stick, x: number, y: number, radius: number): boolean {
    const { data } = stick;
    if (data.isSnapped || !data.root || data.length <= SHORTEST) return false;
    const top = this.above(stick, 4);
    return (
      distanceToSegment(x, y, stick.x, stick.y, top.x, top.y) <= radius + stick.radius + NEAR_ENOUGH
    );
  }

  kindle(stick: Stick, x: number, y: number, radius: number): void {
    if (stick.data.isLit || !this.isHeldTo(stick, x, y, radius) || !this.canBurn(stick)) return;
    if (this.isFlooded(stick)) return;
    stick.data.isLit = true;
    this.context.emit<SticksEvent>('lit', stick.id, stick.kind);
    this.context.sound('candle-lit', stick.x, stick.y, 0.12, stick.owner);
  }

  press(stick: Stick, contact: Contact): void {
    const isHigh = contact.vz < 0 || contact.z + contact.height > 0.4 * stick.data.length;
    if (isHigh && contact.pressure > SNUFFS && gapToFoot(contact, stick.x, stick.y) < 0)
      this.putOut(stick, 'snuffed');
  }

  /** A drop that is mostly water puts it out, anywhere along its picture. It falls on to the paper. */
  splash(stick: Stick, { x, y, load }: Drop): void {
    const top = this.above(stick, FLAME_TIP);
    const gap = distanceToSegment(x, y, stick.x, stick.y, top.x, top.y) - stick.radius;
    if (gap <= NEAR_ENOUGH && 2 * load[SLOT.water] > ONE * volumeOf(load)) this.douse(stick);
  }

  step(stick: Stick, sort: Sort): void {
    if (this.isFlooded(stick)) this.douse(stick);
    else if (!this.canBurn(stick)) this.putOut(stick, 'blown-out');
    else this.burn(stick, sort, DT);
    if ((this.context.clock.step + 37 * stick.owner) % DRIP_PERIOD === 0)
      this.drip(stick, sort, DRIP);
  }

  skip(stick: Stick, sort: Sort, seconds: number): void {
    const burnt = this.burn(stick, sort, seconds);
    for (let drips = Math.floor(burnt / (DRIP_PERIOD * DT)); drips > 0; drips--)
      this.drip(stick, sort, DRIP);
  }

  addHazard(stick: Stick, hazards: Hazards): void {
    const { x, y } = this.above(stick, FLAME.above);
    const hazard = hazards.add('candle flame', stick.owner);
    hazard.outline.add(this.flameReach(stick), x, y);
    hazard.vx = stick.vx;
    hazard.vy = stick.vy;
    hazard.berth = BERTH;
  }

  /** It is drawn leaning with the wind, and with the stick. */
  private flameReach({ x, y, z, data }: Stick): number {
    const blown = FLAME.blown * Math.min(1, this.air.speedAt(x, y) / LAYS_OVER);
    return FLAME.still + blown + data.length * hypot(data.leanX, data.leanY) + 0.3 * z;
  }

  /** All of it runs down into a puddle. */
  melt(stick: Stick, { radius, wick }: Sort): void {
    const volume = Math.PI * radius * radius * stick.data.length;
    if (wick) this.makeWax(stick, wick.material, volume);
    this.paper.print(stick.x, stick.y, Math.sqrt(volume / 6), this.drop, 1);
  }

  private makeWax({ owner }: Stick, material: string, volume: number): void {
    this.paper.make(this.drop, 'candle', material, volume, WAX_COLOURS[owner % WAX_COLOURS.length]);
  }

  /** So many cells above the top of its picture. */
  private above({ x, y, data }: Stick, gap: number): Vec2 {
    const { up } = this;
    const rise = FORESHORTENING * data.length;
    return { x: x + up.x * rise + up.x * gap, y: y + up.y * rise + up.y * gap };
  }

  private isFlooded({ x, y, z, radius }: Stick): boolean {
    // Its own wax may stand above the water on one side.
    for (let angle = 0; z === 0 && angle < TAU; angle += TAU / 6) {
      const cell = cellAt(x + radius * cos(angle), y + radius * sin(angle));
      if (this.paper.waterAt(cell) > FLOODED) return true;
    }
    return false;
  }

  private douse(stick: Stick): void {
    const top = this.above(stick, 6);
    this.heat.steam.add(top.x, top.y, 2.5);
    this.putOut(stick, 'doused', 'candle-hiss');
  }

  private canBurn({ x, y }: Stick): boolean {
    return this.air.speedAt(x, y) < BLOWN_OUT_AT && this.heat.mayBurn(x, y);
  }

  /** Returns the seconds that it burnt for. */
  private burn(stick: Stick, { length, wick }: Sort, seconds: number): number {
    const rate = length / (wick?.burnsFor ?? 1);
    const left = Math.max(0, stick.data.length - SHORTEST) / rate;
    stick.height = stick.data.length -= rate * Math.min(seconds, left);
    if (seconds >= left) this.putOut(stick, 'burnt-down');
    return Math.min(seconds, left);
  }

  private drip(stick: Stick, { radius, wick }: Sort, volume: number): void {
    if (!wick) return;
    const angle = this.context.dice.between(0, TAU);
    const out = radius + this.context.dice.between(0.5, 3);
    this.makeWax(stick, wick.material, volume);
    this.paper.print(stick.x + out * cos(angle), stick.y + out * sin(angle), 1.9, this.drop, 1);
  }

  putOut(stick: Stick, event: SticksEvent, voice = 'candle-out'): void {
    const { context } = this;
    stick.data.isLit = false;
    const top = this.above(stick, 6);
    this.heat.smoke.add(top.x, top.y, 1.2);
    context.emit(event, stick.id, stick.kind);
    context.sound(voice, stick.x, stick.y, 0.1, stick.owner);
  }
}
