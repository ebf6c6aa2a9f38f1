import type { Gesture } from '@splodge/kernel';
import { noise } from '@splodge/math';
import { createLoad, type Drop } from '@splodge/plugin-paper';
import type { Piece } from './stroke';
import { type Kit, type Marker, STOPPED } from './stroke-tool';
import { sweep } from './sweep';

/** A bead is this many times as high as its radius, up to a limit in cells. */
const PLUMPNESS = 0.75;
const TALLEST = 4.5;
/** Held still, it adds this share of a bead in each step, until the heap is this many cells deep. */
const OOZING = 0.07;
const DEEPEST = 9;
/** Cells above the paper. */
const NOZZLE = 12;
/** Thin stuff comes out as a thin line. */
const THINNESS = { goop: 1, liquid: 0.25, film: 0.25, dust: 0.2 };

export function squeeze({ paper }: Kit): Marker {
  const load = createLoad();
  const drop: Drop = { x: 0, y: 0, z: NOZZLE, vx: 0, vy: 0, vz: -1, owner: 0, load };
  /** Where something such as a cup would catch a drop, the bead goes to it. An empty drop asks. */
  const dropOnCatcher = (
    gesture: Gesture,
    piece: Piece,
    material: string,
    volume: number,
  ): boolean => {
    drop.x = piece.x;
    drop.y = piece.y;
    drop.owner = gesture.owner;
    if (!paper.hooks.catchDrop.call(drop)) return false;
    paper.make(load, 'squeeze', material, volume, gesture.colour);
    paper.throwDrop(drop, load, 1);
    return true;
  };
  const lay = (gesture: Gesture, piece: Piece, radius: number, share: number): void => {
    const material = paper.materials.get(gesture.with || 'paint');
    const height = share * Math.min(TALLEST, PLUMPNESS * radius) * THINNESS[material.form];
    const volume = height * radius * (piece.length > 0 ? 1.3 * piece.length : 2 * radius);
    if (dropOnCatcher(gesture, piece, material.id, volume)) return;
    sweep(piece, radius, 'dome', (cell, reached) => {
      if (paper.depthAt(cell) > DEEPEST) return;
      paper.make(load, 'squeeze', material.id, height * reached, gesture.colour);
      paper.give(cell, load, 1);
    });
  };
  return {
    id: 'squeeze',
    radii: [2, 11],
    foot: { pressure: 0.1, firmness: 0.3, z: 2, mass: 0.05 },
    loudness: 0.16,
    runs: true,
    mark(gesture, piece, radius) {
      // No hand squeezes evenly.
      const swell = noise(gesture.data.drawn / (2.2 * radius), 0, gesture.owner);
      lay(gesture, piece, radius * (0.88 + 0.24 * swell), 0.85 + 0.3 * swell);
    },
    stay(gesture, piece, radius) {
      if (gesture.data.rested >= STOPPED) lay(gesture, piece, radius, OOZING);
    },
  };
}
