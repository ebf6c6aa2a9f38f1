/** One number for each pixel of a picture. Each method that makes a grid leaves this one as it was. */
export class Grid {
  readonly values: Float32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    valueAt?: (at: number) => number,
  ) {
    this.values = new Float32Array(width * height);
    for (let at = 0; valueAt && at < this.values.length; at++) this.values[at] = valueAt(at);
  }

  map(change: (value: number, at: number) => number): Grid {
    const grid = new Grid(this.width, this.height);
    const [from, to] = [this.values, grid.values];
    for (let at = 0; at < to.length; at++) to[at] = change(from[at], at);
    return grid;
  }

  /** The greatest value within so many pixels each way: a dilation. */
  grown(reach: number): Grid {
    return this.reached(reach, 1);
  }

  /** The least: an erosion. */
  shrunk(reach: number): Grid {
    return this.reached(reach, -1);
  }

  /** The same picture with another number of pixels, each taken from the nearest. */
  resized(width: number, height: number): Grid {
    const grid = new Grid(width, height);
    for (let y = 0, at = 0; y < height; y++) {
      const row = this.width * Math.floor(((y + 0.5) * this.height) / height);
      for (let x = 0; x < width; x++)
        grid.values[at++] = this.values[row + Math.floor(((x + 0.5) * this.width) / width)];
    }
    return grid;
  }

  /** Fills dips that are narrower than twice the reach, and leaves steps where they are. */
  closed(reach: number): Grid {
    return this.grown(reach).shrunk(reach);
  }

  /** The same for peaks. */
  opened(reach: number): Grid {
    return this.shrunk(reach).grown(reach);
  }

  /** Over about so many pixels each way. */
  blurred(reach: number): Grid {
    let grid: Grid = this;
    for (let step = 1; step <= reach; step *= 2) grid = grid.swept(step, 0);
    return grid;
  }

  /** The value that this share of them is below, judged by a sample. With none, it is 0. */
  quantile(share: number, counts: (at: number) => boolean = () => true): number {
    const sample: number[] = [];
    for (let at = 0; at < this.values.length; at += 53)
      if (counts(at)) sample.push(this.values[at]);
    sample.sort((a, b) => a - b);
    return sample[Math.floor(share * (sample.length - 1))] ?? 0;
  }

  get mean(): number {
    return this.values.reduce((sum, value) => sum + value, 0) / this.values.length;
  }

  /** 1 on each patch of values above `low` that somewhere passes `high`, and has at least so many pixels. */
  patches(low: number, high: number, fewest: number): Grid {
    const { width, values } = this;
    const kept = new Grid(width, this.height);
    const seen = new Uint8Array(values.length);
    for (let first = 0; first < values.length; first++) {
      if (seen[first] || values[first] <= high) continue;
      const patch = [first];
      seen[first] = 1;
      for (const at of patch) {
        for (let n = 0; n < 9; n++) {
          const across = (n % 3) - 1;
          const column = (at % width) + across;
          const next = at + across + width * (((n / 3) | 0) - 1);
          if (column < 0 || column >= width || seen[next] || !(values[next] > low)) continue;
          seen[next] = 1;
          patch.push(next);
        }
      }
      if (patch.length >= fewest) for (const at of patch) kept.values[at] = 1;
    }
    return kept;
  }

  /** Each sweep doubles the reach so far. */
  private reached(reach: number, sign: 1 | -1): Grid {
    let grid: Grid = this;
    for (let done = 0; done < reach; done = 2 * done + 1)
      grid = grid.swept(Math.min(reach - done, done + 1), sign);
    return grid;
  }

  private swept(step: number, sign: Sign): Grid {
    return sweep(sweep(this, step, 0, sign), 0, step, sign);
  }
}

/** 1 takes the greatest, -1 the least, and 0 a blend. */
type Sign = 1 | 0 | -1;

/** Each value meets the two that are so far from it, across and down. */
function sweep({ width, height, values }: Grid, across: number, down: number, sign: Sign): Grid {
  const grid = new Grid(width, height);
  const to = grid.values;
  for (let y = 0, at = 0; y < height; y++) {
    const above = width * Math.max(0, y - down);
    const below = width * Math.min(height - 1, y + down);
    for (let x = 0; x < width; x++, at++) {
      const a = values[above + (x > across ? x - across : 0)];
      const b = values[below + (x + across < width ? x + across : width - 1)];
      const own = values[at];
      // The greater of two numbers is their mean plus half their difference, which needs no branch.
      const pair = 0.5 * (a + b + sign * Math.abs(a - b));
      to[at] = 0.5 * (pair + own + sign * Math.abs(pair - own));
    }
  }
  return grid;
}

/** From 0 at `low` to 1 at `high`. */
export function ramp(low: number, high: number, value: number): number {
  return Math.min(1, Math.max(0, (value - low) / (high - low)));
}
