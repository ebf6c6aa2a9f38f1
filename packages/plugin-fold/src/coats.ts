import { lerp, noise, smoothstep, speckle } from '@splodge/math';
import { type Marks, SPOTS_ACROSS, SPOTS_DOWN } from '@splodge/plugin-paper';

/** How well a print covers between its veins. On other paint it takes this share of that. Both tuned by eye. */
const THINNEST = 0.7;
const ON_PAINT = 0.5;

/** Paint parts along a net of lines, which `x` and `y` find in spots. */
function coverAt(x: number, y: number, seed: number): number {
  const [u, v] = [0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x];
  const lumps = 0.7 * noise(u / 13, v / 13, seed) + 0.3 * noise(x / 4, y / 4, seed + 1);
  const fromVein = Math.abs(lumps - 0.5) + 0.05 * speckle(x, y, seed);
  return lerp(1, THINNEST, smoothstep(fromVein / 0.26));
}

/** Each tacky coat, such as poster paint, prints on the spot that it is folded onto. */
export function printCoats(marks: Marks, seed: number): void {
  const print = (spot: number, coat: number, cover: number): void =>
    marks.coat(spot, 'fast', coat & 0xffffff, (cover * (coat >>> 24)) / 255, 'wet-coat');
  for (let y = 0; y < SPOTS_DOWN; y++) {
    for (let x = 0; x < SPOTS_ACROSS / 2; x++) {
      const left = y * SPOTS_ACROSS + x;
      const right = left + SPOTS_ACROSS - 1 - 2 * x;
      const fromLeft = marks.peel(left);
      const fromRight = marks.peel(right);
      if (fromLeft === 0 && fromRight === 0) continue;
      const cover = coverAt(x, y, seed) * (fromLeft && fromRight ? ON_PAINT : 1);
      print(right, fromLeft, cover);
      print(left, fromRight, cover);
    }
  }
}
