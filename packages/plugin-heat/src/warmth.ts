import { DT, type Layer, TILE } from '@splodge/kernel';
import { clamp, easeShare, exp, hypot, lerp } from '@splodge/math';
import { ROOM_TEMPERATURE } from '@splodge/plugin-paper';
import type { HeatContext } from './state';

/** Cells²/s and seconds. Tuned so that a warm thing has a warm ring about √(SPREADING·FADING) = 9 cells wide. */
const SPREADING = 16;
const FADING = 5;
/** Seconds. In the oven or the freezer all of the page soon has the one temperature. */
const FADING_SHUT_IN = 0.1;
/** °C. A tile sleeps below the first, and is woken by a neighbour's edge above the second. */
const FAINTEST = 0.4;
const WAKING = 1.6;
/** Warmth spreads once in so many steps. In that time it gets about a third of the way from one value to the next. */
const PERIOD = 4;

/** The paper's temperature: ∂T/∂t = SPREADING·∇²T − T/FADING, on the tiles that are awake. */
export class Warmth {
  readonly layer: Layer<'f32'>;

  constructor(private readonly context: HeatContext) {
    this.layer = context.layers.warmth;
  }

  /** °C, read smoothly between values. */
  at(x: number, y: number): number {
    const { state } = this.context;
    const air = ROOM_TEMPERATURE + state.ambient;
    if (!state.isWarm) return air;
    const { data, width, height, cell } = this.layer;
    const column = clamp(x / cell - 0.5, 0, width - 1.001);
    const row = clamp(y / cell - 0.5, 0, height - 1.001);
    const at = (row | 0) * width + (column | 0);
    const across = column - (column | 0);
    const upper = lerp(data[at], data[at + 1], across);
    return air + lerp(upper, lerp(data[at + width], data[at + width + 1], across), row - (row | 0));
  }

  /** Moves the value under a point a share of the way to so many °C. */
  pull(x: number, y: number, celsius: number, share: number): void {
    const { layer } = this;
    const { state } = this.context;
    const at = layer.indexAt(x, y);
    const tile = layer.tileOf(at);
    layer.data[at] = lerp(layer.data[at], celsius - ROOM_TEMPERATURE - state.ambient, share);
    layer.awake[tile] = 1;
    layer.touch(tile);
    state.isWarm = true;
  }

  /** One step of pulling wherever `cover` is above 0, in a square that reaches so far from a point. */
  pullUnder(
    x: number,
    y: number,
    reach: number,
    celsius: number,
    seconds: number,
    cover: (x: number, y: number) => number,
  ): void {
    const { cell, width, height } = this.layer;
    const share = easeShare(DT, seconds);
    const right = Math.min(width * cell, x + reach + cell);
    const bottom = Math.min(height * cell, y + reach + cell);
    const left = (Math.max(0, Math.floor((x - reach) / cell)) + 0.5) * cell;
    const top = (Math.max(0, Math.floor((y - reach) / cell)) + 0.5) * cell;
    for (let atY = top; atY < bottom; atY += cell) {
      for (let atX = left; atX < right; atX += cell) {
        const covered = Math.min(1, cover(atX, atY));
        if (covered > 0) this.pull(atX, atY, celsius, share * covered);
      }
    }
  }

  private readonly disc = { x: 0, y: 0, radius: 0 };
  private readonly inDisc = (x: number, y: number): number =>
    0.75 + (this.disc.radius - hypot(x - this.disc.x, y - this.disc.y)) / this.layer.cell;

  warm(x: number, y: number, radius: number, celsius: number, seconds: number): void {
    this.disc.x = x;
    this.disc.y = y;
    this.disc.radius = radius;
    this.pullUnder(x, y, radius + 1, celsius, seconds, this.inDisc);
  }

  step(): void {
    const { state, clock } = this.context;
    if (!state.isWarm || clock.step % PERIOD !== 3) return;
    const { awake } = this.layer;
    for (let tile = 0; tile < awake.length; tile++) if (awake[tile]) this.spread(tile);
    for (let tile = 0; tile < awake.length; tile++) if (awake[tile]) this.keep(tile);
    for (let tile = 0; tile < awake.length; tile++) if (awake[tile]) this.wakeNeighbours(tile);
    state.isWarm = awake.includes(1);
  }

  skip(seconds: number): void {
    const { layer } = this;
    if (!this.context.state.isWarm) return;
    const kept = exp(-seconds / FADING);
    for (let at = 0; at < layer.data.length; at++) layer.data[at] *= kept;
    layer.touchAll();
  }

  /** Works out a tile's next values, and marks it 2 if it and all that touches it have faded. */
  private spread(tile: number): void {
    const { data, width, cell, awake } = this.layer;
    const { next } = this.context.scratch;
    const mixing = (SPREADING * PERIOD * DT) / (cell * cell);
    const kept = exp((-PERIOD * DT) / (this.context.state.chamber ? FADING_SHUT_IN : FADING));
    const first = this.layer.tileStart(tile);
    // Nothing crosses the page's edge.
    const leftmost = first % width === 0 ? 0 : -1;
    const rightmost = (first + TILE) % width === 0 ? TILE - 1 : -1;
    let isFaint = true;
    for (let start = first; start < first + TILE * width; start += width) {
      const up = start >= width ? width : 0;
      const down = start + width < data.length ? width : 0;
      for (let x = 0, at = start; x < TILE; x++, at++) {
        const here = data[at];
        const across = data[x === leftmost ? at : at - 1] + data[x === rightmost ? at : at + 1];
        const around = across + data[at - up] + data[at + down];
        next[at] = (here + mixing * (around - 4 * here)) * kept;
        isFaint &&= Math.abs(here) < FAINTEST && Math.abs(around) < 4 * FAINTEST;
      }
    }
    if (isFaint) awake[tile] = 2;
  }

  private keep(tile: number): void {
    const { layer } = this;
    const { data, width, awake } = layer;
    const { next } = this.context.scratch;
    const hasFaded = awake[tile] === 2;
    const first = layer.tileStart(tile);
    for (let start = first; start < first + TILE * width; start += width)
      for (let at = start; at < start + TILE; at++) data[at] = hasFaded ? 0 : next[at];
    awake[tile] = hasFaded ? 0 : 1;
    layer.touch(tile);
  }

  private wakeNeighbours(tile: number): void {
    const { width, tilesAcross, tileCount } = this.layer;
    const first = this.layer.tileStart(tile);
    const column = tile % tilesAcross;
    if (column > 0) this.wakeAlong(first, width, tile - 1);
    if (column < tilesAcross - 1) this.wakeAlong(first + TILE - 1, width, tile + 1);
    if (tile >= tilesAcross) this.wakeAlong(first, 1, tile - tilesAcross);
    if (tile < tileCount - tilesAcross)
      this.wakeAlong(first + (TILE - 1) * width, 1, tile + tilesAcross);
  }

  private wakeAlong(first: number, stride: number, neighbour: number): void {
    const { data, awake } = this.layer;
    for (let at = first; !awake[neighbour] && at < first + TILE * stride; at += stride)
      if (Math.abs(data[at]) > WAKING) awake[neighbour] = 1;
  }
}
