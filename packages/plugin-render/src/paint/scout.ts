import type { Art, Painter } from '@splodge/view';

/** A painter that draws nothing, and only reports the pictures that it is given. */
export function createScout(time: number, found: (art: Art) => void): Painter {
  const take = (art: Art): void => found(art);
  const skip = (): void => undefined;
  const drawn = { sprite: take, shadow: take, mesh: take };
  return { time, reducedMotion: false, ...drawn, roundShadow: skip, line: skip, shaded: skip };
}
