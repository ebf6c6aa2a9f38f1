import { linearColourOf, type Mix, toLinear } from './pigment';

/** Enough for the 4096 colours to which coats are rounded, and for a child's own besides. */
const CACHE_SIZE = 4608;
/** It holds only the results of a pure function, so it need not be saved. */
const cache = new Map<string, Mix>();

/** Roughly how bright a linear level of light looks. */
function seen(linear: number): number {
  return linear > 0 ? Math.sqrt(linear + 0.01) : 0.1 + 3 * linear;
}

/** Pale, greyish colours are mostly white pigment, so that they cover and lighten like it. */
function whiteIn(target: readonly number[]): number {
  const least = Math.min(...target);
  return Math.max(0, (least - 0.35) / 0.65);
}

function solve(target: readonly number[]): Mix {
  const mix = [0, 0, 0, 0, whiteIn(target)];
  const was = [...mix];
  const shown = [0, 0, 0];
  const wanted = target.map(seen);
  const miss = (): number => {
    linearColourOf(mix, shown);
    // A small price on pigment picks black over three colours that only add up to black.
    let total = 2e-4 * (mix[0] + mix[1] + mix[2] + 1.5 * mix[3]);
    for (let channel = 0; channel < 3; channel++) {
      const gap = seen(shown[channel]) - wanted[channel];
      total += gap * gap;
    }
    return total;
  };

  let best = miss();
  // Besides more or less of each pigment, try trading the three colours for black.
  const ways = [
    [1, 0, 0, 0],
    [0, 1, 0, 0],
    [0, 0, 1, 0],
    [0, 0, 0, 1],
    [-1, -0.8, -0.8, 1],
  ];
  for (let stride = 0.25, tries = 0; stride > 0.001 && tries < 200; tries++) {
    const before = best;
    for (const way of ways) {
      for (const by of [stride, -stride]) {
        for (let k = 0; k < 4; k++) mix[k] = Math.max(0, was[k] + by * way[k]);
        const tried = miss();
        if (!(tried < best)) continue;
        best = tried;
        for (let k = 0; k < 4; k++) was[k] = mix[k];
      }
    }
    if (best === before) stride /= 2;
  }
  return was;
}

/** The mix of pigments that comes nearest to a `#rrggbb` colour on white paper. */
export function recipeFor(colour: string): Mix {
  let mix = cache.get(colour);
  if (!mix) {
    if (cache.size === CACHE_SIZE) cache.clear();
    mix = solve(toLinear(colour));
    cache.set(colour, mix);
  }
  return mix;
}
