import { cellAt, DT, isOnPage, type Layer, TILE } from '@splodge/kernel';
import { exp, lerp } from '@splodge/math';
import type { Ground } from './ground';

/** Page cells along the side of one value: four times as fine as the air. */
export const SCENT_CELL = 2;
/** From its cap of 1, scent falls e-fold in this many seconds, and so is `GONE` in a minute. */
const FADE_SECONDS = 13;
const GONE = 0.01;
/** Steps between one fading of a tile and the next. The tiles take turns. */
const TURNS = 16;
const KEPT_EACH_TURN = exp((-TURNS * DT) / FADE_SECONDS);

export interface ScentState {
  /** How many tiles have any scent. */
  scented: number;
  /** Whose turn it is to fade. */
  turn: number;
}

/** The trail. It lies on the paper, so no wind moves it. */
export class Scent {
  constructor(
    private readonly layer: Layer<'f32'>,
    private readonly state: ScentState,
    private readonly ground: Ground,
  ) {}

  /** From 0 to 1, blended between the four nearest values. */
  at(x: number, y: number): number {
    const { data, width, height } = this.layer;
    const u = Math.min(width - 1.001, Math.max(0, x / SCENT_CELL - 0.5));
    const v = Math.min(height - 1.001, Math.max(0, y / SCENT_CELL - 0.5));
    const column = Math.floor(u);
    const row = Math.floor(v);
    const index = row * width + column;
    const above = lerp(data[index], data[index + 1], u - column);
    return lerp(above, lerp(data[index + width], data[index + width + 1], u - column), v - row);
  }

  lay(x: number, y: number, amount: number): void {
    if (amount === 0 || !isOnPage(x, y) || this.ground.wipes(cellAt(x, y))) return;
    const { layer } = this;
    const index = layer.indexAt(x, y);
    const tile = layer.tileOf(index);
    layer.data[index] = Math.min(1, layer.data[index] + amount);
    layer.touch(tile);
    if (layer.awake[tile] === 0) this.state.scented++;
    layer.awake[tile] = 1;
  }

  step(): void {
    const { state, layer } = this;
    if (state.scented === 0) return;
    state.turn = (state.turn + 1) % TURNS;
    for (let tile = state.turn; tile < layer.tileCount; tile += TURNS)
      this.fade(tile, KEPT_EACH_TURN);
  }

  skip(seconds: number): void {
    const kept = exp(-seconds / FADE_SECONDS);
    for (let tile = 0; tile < this.layer.tileCount; tile++) this.fade(tile, kept);
  }

  /** It also wipes, so the paper is only ever read where there is scent. */
  private fade(tile: number, kept: number): void {
    const { layer } = this;
    if (layer.awake[tile] === 0) return;
    const { data, width } = layer;
    const start = layer.tileStart(tile);
    let isLeft = false;
    for (let first = start; first < start + TILE * width; first += width) {
      for (let index = first; index < first + TILE; index++) {
        if (data[index] === 0) continue;
        const cell = cellAt((index % width) * SCENT_CELL, Math.floor(index / width) * SCENT_CELL);
        const level = data[index] * kept;
        data[index] = level < GONE || this.ground.wipes(cell) ? 0 : level;
        isLeft ||= data[index] > 0;
      }
    }
    layer.touch(tile);
    if (isLeft) return;
    layer.awake[tile] = 0;
    this.state.scented--;
  }
}
