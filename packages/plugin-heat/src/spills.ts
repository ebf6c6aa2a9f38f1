import { cellAt, DT } from '@splodge/kernel';
import { easeShare, hypot, lerp, turnsFor } from '@splodge/math';
import { type Paper, ROOM_TEMPERATURE, type Spill } from '@splodge/plugin-paper';
import type { HeatContext } from './state';
import type { Warmth } from './warmth';

/** Beyond this many, a new spill joins the nearest. */
const MOST_SPILLS = 32;
/** Each warms the paper once in so many steps, for as much longer, and less often still in a crowd. */
const PERIOD = 4;
const CROWD = { each: 4, mostTurns: 4 } as const;
/** Cells: how deep a puddle lies, near enough, and how far it may stray beyond the disc that gives. */
const DEPTH = 0.6;
const MARGIN = 4;
/** Time constants in seconds: of a puddle's cooling, and of the paper's warming under it. Tuned by eye. */
const COOLING = 25;
const WARMING = 0.2;
/** The share of a puddle's warmth that the paper takes on. Any more, and its steam would hide it. */
const FELT = 0.8;
/** °C from the room at which a spill is forgotten. */
const TEPID = 4;
/** Cells of standing water that warm the paper fully. */
const DEEP_ENOUGH = 0.3;

function reachOf({ volume }: Spill): number {
  return Math.sqrt(volume / (Math.PI * DEPTH)) + MARGIN;
}

/** Hot and cold puddles. Each holds the wet paper round where it landed at its own temperature, as it cools. */
export class Spills {
  constructor(
    private readonly context: HeatContext,
    private readonly paper: Paper,
    private readonly warmth: Warmth,
  ) {}

  add(spill: Readonly<Spill>): void {
    const { spills } = this.context.state;
    if (Math.abs(spill.celsius - ROOM_TEMPERATURE) < TEPID) return;
    let nearest: Spill | undefined;
    let least = spills.length < MOST_SPILLS ? 0 : Number.POSITIVE_INFINITY;
    for (const other of spills) {
      const gap = hypot(other.x - spill.x, other.y - spill.y) - reachOf(other);
      if (gap >= least) continue;
      least = gap;
      nearest = other;
    }
    if (!nearest) {
      spills.push({ ...spill });
      return;
    }
    nearest.volume += spill.volume;
    const share = spill.volume / nearest.volume;
    nearest.x = lerp(nearest.x, spill.x, share);
    nearest.y = lerp(nearest.y, spill.y, share);
    nearest.celsius = lerp(nearest.celsius, spill.celsius, share);
  }

  step(): void {
    const { spills } = this.context.state;
    const turns = PERIOD * turnsFor(spills.length, CROWD.each, CROWD.mostTurns);
    for (let at = this.context.clock.step % turns; at < spills.length; at += turns) {
      const { x, y, celsius } = spills[at];
      this.spill = spills[at];
      const felt = lerp(ROOM_TEMPERATURE, celsius, FELT);
      this.warmth.pullUnder(x, y, reachOf(spills[at]), felt, WARMING / turns, this.wetnessAt);
    }
    if (spills.length > 0) this.cool(DT);
  }

  cool(seconds: number): void {
    const { spills } = this.context.state;
    for (let at = spills.length - 1; at >= 0; at--) {
      const spill = spills[at];
      spill.celsius = lerp(spill.celsius, ROOM_TEMPERATURE, easeShare(seconds, COOLING));
      if (Math.abs(spill.celsius - ROOM_TEMPERATURE) < TEPID) spills.splice(at, 1);
    }
  }

  private spill: Spill = { x: 0, y: 0, volume: 0, celsius: 0 };
  private readonly wetnessAt = (x: number, y: number): number =>
    hypot(x - this.spill.x, y - this.spill.y) > reachOf(this.spill)
      ? 0
      : this.paper.waterAt(cellAt(x, y)) / DEEP_ENOUGH;
}
