import type { Layer } from '@splodge/kernel';
import { atan2, distance, lerp, type Vec2 } from '@splodge/math';
import { SQUARES, TURN } from './squares';

/** Cells from one arrow to the next. */
const ARROW_EVERY = 11;
/** An arrow's direction is taken over this many points each way, to smooth the squares' zigzag. */
const SMOOTHING = 2;

/** Keeps the two layers that the magnifying glass shows. It touches only the tiles that change. */
export class Chart {
  private readonly next = new Uint8Array(SQUARES);

  constructor(
    private readonly live: Layer<'u8'>,
    private readonly current: Layer<'u8'>,
  ) {}

  draw(reached: readonly number[], routes: readonly (readonly Vec2[])[]): void {
    this.next.fill(0);
    for (const node of reached) if (node < SQUARES) this.next[node] = 1;
    this.copyTo(this.live);
    this.next.fill(0);
    for (const points of routes) this.addArrows(points);
    this.copyTo(this.current);
  }

  private addArrows(points: readonly Vec2[]): void {
    let ahead = ARROW_EVERY;
    for (let at = 1; at < points.length; at++) {
      const [from, to] = [points[at - 1], points[at]];
      const length = distance(from, to);
      const smoothing = length < ARROW_EVERY / 2 ? SMOOTHING : 0;
      const tail = points[Math.max(0, at - 1 - smoothing)];
      const head = points[Math.min(points.length - 1, at + smoothing)];
      for (; ahead < length; ahead += ARROW_EVERY) {
        const turns = atan2(head.y - tail.y, head.x - tail.x) / (2 * Math.PI);
        const square = this.current.indexAt(
          lerp(from.x, to.x, ahead / length),
          lerp(from.y, to.y, ahead / length),
        );
        this.next[square] = Math.round((turns + 1) * TURN) % TURN || TURN;
      }
      ahead -= length;
    }
  }

  private copyTo(layer: Layer<'u8'>): void {
    const next = new Int32Array(this.next.buffer);
    const fours = new Int32Array(layer.data.buffer, layer.data.byteOffset, next.length);
    for (let four = 0; four < next.length; four++) {
      if (fours[four] === next[four]) continue;
      fours[four] = next[four];
      layer.touch(layer.tileOf(4 * four));
    }
  }
}
