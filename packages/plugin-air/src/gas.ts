import { DT, isOnPage, SQUARE } from '@splodge/kernel';
import { clamp, exp, lerp, type Vec2 } from '@splodge/math';
import type { Gas, GasOptions } from './api';
import { blend, CHANGING, clear, fade, type Grid, isAwake, STEADY, wake } from './grid';
import { COLUMNS, ROWS } from './kernels/constants';
import { TURN } from './turns';
import type { Wind } from './wind';

/** A gas that is nowhere as thick as this is gone. */
const FAINTEST = 1e-3;
/** Cells²/s. This bounds the work: each further 920 would take another pass for every step. */
const MOST_SPREAD = 900;
/** Cells/s from which a steady wind is a full breeze. */
const BREEZE = 8;
/** The share of the gap to its source's level that a square closes in a step: e-fold in a tenth of a second. */
const FILLING = DT / 0.1;
/** A gas is steady when no square has more than this share of its level still to gain or lose. */
const NEAR_ENOUGH = 0.05;
/** No nose or eye can tell this level from none. */
const TRACE = 1e-6;

export class CarriedGas implements Gas {
  readonly repels: number;
  /** Steps in its turn. What seeps from a source, as a smell does, changes slowly. */
  readonly steps: number;
  private readonly fadesIn: number;
  private readonly spreads: number;
  private readonly spreadsInBreeze: number;
  private readonly kept: number;
  private readonly source: Grid | undefined;

  constructor(
    private readonly wind: Wind,
    readonly layer: Grid,
    { fadesIn, spreads, spreadsInBreeze = spreads, repels = 0, source }: GasOptions,
  ) {
    if ([layer, source ?? layer].some(({ spec, cell }) => spec.type !== 'f32' || cell !== SQUARE)) {
      throw new Error(`the gas '${layer.id}' needs a layer of { type: 'f32', cell: ${SQUARE} }`);
    }
    if (!(fadesIn > 0 && spreads >= 0 && spreads <= MOST_SPREAD)) {
      throw new Error(
        `the gas '${layer.id}' needs fadesIn above 0 and spreads from 0 to ${MOST_SPREAD}`,
      );
    }
    if (!(spreadsInBreeze >= 0 && spreadsInBreeze <= spreads)) {
      throw new Error(`the gas '${layer.id}' needs spreadsInBreeze from 0 to its spreads`);
    }
    this.repels = repels;
    this.source = source;
    this.fadesIn = fadesIn;
    this.spreads = spreads;
    this.spreadsInBreeze = spreadsInBreeze;
    this.steps = source ? TURN.slow : TURN.usual;
    this.kept = exp((-this.steps * DT) / fadesIn);
  }

  get isAwake(): boolean {
    return isAwake(this.layer);
  }

  /** Whether a step would change it, even if the wind were as it has been. */
  get isChanging(): boolean {
    return this.layer.awake[0] === CHANGING;
  }

  feed(square: number, level: number): void {
    const { source } = this;
    if (!source) throw new Error(`the gas '${this.layer.id}' has no source to feed`);
    if (!Number.isFinite(level)) return;
    source.data[square] = level;
    source.touch(source.tileOf(square));
    source.awake.fill(1);
    wake(this.layer);
  }

  add(x: number, y: number, amount: number): void {
    if (!isOnPage(x, y)) return;
    const at = this.layer.indexAt(x, y);
    this.set(at, Math.max(0, this.layer.data[at] + amount));
  }

  raise(x: number, y: number, level: number): void {
    if (!isOnPage(x, y)) return;
    const at = this.layer.indexAt(x, y);
    this.set(at, Math.max(level, this.layer.data[at]));
  }

  at(x: number, y: number): number {
    return blend(this.layer, x / SQUARE - 0.5, y / SQUARE - 0.5);
  }

  gradientAt(x: number, y: number, out: Vec2): Vec2 {
    const { layer } = this;
    const column = clamp(x / SQUARE - 0.5, 0.5, COLUMNS - 1.5);
    const row = clamp(y / SQUARE - 0.5, 0.5, ROWS - 1.5);
    out.x = (blend(layer, column + 0.5, row) - blend(layer, column - 0.5, row)) / SQUARE;
    out.y = (blend(layer, column, row + 0.5) - blend(layer, column, row - 0.5)) / SQUARE;
    return out;
  }

  /** Goes along the trail that the wind has just traced. `steady` is the breeze's speed. */
  step(steady: number): void {
    const spreads = lerp(this.spreads, this.spreadsInBreeze, Math.min(1, steady / BREEZE));
    const spread = (spreads * this.steps * DT) / (SQUARE * SQUARE);
    if (this.wind.carry(this.layer, spread, this.kept) < FAINTEST) clear(this.layer);
    this.fill();
  }

  /** Lets it rest if its source has made up for all that the last turn took. */
  restIfSteady(before: Float32Array): void {
    if (!this.source?.awake[0]) return;
    const { data, awake } = this.layer;
    const most = (NEAR_ENOUGH * this.steps * DT) / this.fadesIn;
    for (let at = 0; at < data.length; at++)
      if (Math.abs(data[at] - before[at]) > most * (data[at] + TRACE)) return;
    awake.fill(STEADY);
  }

  skip(seconds: number): void {
    fade(this.layer, exp(-seconds / this.fadesIn), FAINTEST);
    this.fill();
  }

  private fill(): void {
    const { source, layer, wind } = this;
    if (!source?.awake[0]) return;
    if (wind.kernels.fill(layer.pointer, source.pointer, this.steps * FILLING)) wake(layer);
    else source.awake.fill(0);
  }

  private set(at: number, level: number): void {
    if (level === this.layer.data[at] || !Number.isFinite(level)) return;
    this.layer.data[at] = level;
    wake(this.layer);
  }
}
