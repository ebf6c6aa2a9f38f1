import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import type { Runner } from './timing';

const CELLS = PAGE_WIDTH * PAGE_HEIGHT;
/** The share of a difference in depth that crosses an edge in a step. Over 0.25 is unstable. */
const RATE = 0.2;

/** From 1 to 3. */
export function smoothDepth(x: number, y: number): number {
  return 2 + Math.sin(x / 40) * Math.cos(y / 30);
}

type FlowGrids = [water: Float32Array, red: Float32Array, green: Float32Array, blue: Float32Array];

function createGrids(): FlowGrids {
  const layer = (): Float32Array => new Float32Array(CELLS);
  return [layer(), layer(), layer(), layer()];
}

/** Water runs to lower neighbours, and carries the pigments at the strength of the cell it leaves. */
function flowRow([water, red, green, blue]: FlowGrids, next: FlowGrids, y: number): void {
  const [nextWater, nextRed, nextGreen, nextBlue] = next;
  const up = y > 0 ? -PAGE_WIDTH : 0;
  const down = y < PAGE_HEIGHT - 1 ? PAGE_WIDTH : 0;
  for (let x = 0, i = y * PAGE_WIDTH; x < PAGE_WIDTH; x++, i++) {
    const depth = water[i];
    let w = depth;
    let r = red[i];
    let g = green[i];
    let b = blue[i];
    for (let side = 0; side < 4; side++) {
      let j = i;
      if (side === 0) j -= x > 0 ? 1 : 0;
      else if (side === 1) j += x < PAGE_WIDTH - 1 ? 1 : 0;
      else j += side === 2 ? up : down;
      const inflow = RATE * (water[j] - depth);
      const from = inflow > 0 ? j : i;
      const share = inflow / water[from];
      w += inflow;
      r += share * red[from];
      g += share * green[from];
      b += share * blue[from];
    }
    nextWater[i] = w;
    nextRed[i] = r;
    nextGreen[i] = g;
    nextBlue[i] = b;
  }
}

/** The unit of the targets: a plain flow stencil over a fully wet page with three pigments. */
export class Yardstick implements Runner {
  readonly turn = 5;
  page = createGrids();
  private next = createGrids();

  constructor() {
    const [water, red, green, blue] = this.page;
    for (let i = 0; i < CELLS; i++) {
      const x = i % PAGE_WIDTH;
      const y = Math.floor(i / PAGE_WIDTH);
      water[i] = smoothDepth(x, y);
      red[i] = water[i] * (0.1 + x / PAGE_WIDTH);
      green[i] = water[i] * (0.1 + y / PAGE_HEIGHT);
      blue[i] = water[i] * (1.1 - x / PAGE_WIDTH);
    }
  }

  readonly step = (): void => {
    const { page, next } = this;
    // A call for each row lets the engine optimise it whole, and at once.
    for (let y = 0; y < PAGE_HEIGHT; y++) flowRow(page, next, y);
    this.page = next;
    this.next = page;
  };
}
