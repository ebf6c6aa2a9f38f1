import type { Gesture } from '@splodge/kernel';
import { clamp, exp, hypot, noise, smoothstep } from '@splodge/math';
import { createLoad, type Load } from '@splodge/plugin-paper';
import { DEFAULT_COLOUR } from './colour';
import type { Stroke } from './stroke';
import { type Kit, type Marker, STOPPED } from './stroke-tool';
import { sweep } from './sweep';

interface BrushStroke extends Stroke {
  /** The wet colour that the bristles have picked up on their way. */
  dirt: Load;
}

/** One pass of a full brush lays this depth of water, in cells, and this strength of colour. Tuned by eye. */
const COAT = 0.34;
const STRENGTH = 0.72;
/** The brush adds no water beyond this depth, so scribbling does not flood the page. */
const DEEPEST = 0.62;
/** A brush that is held still lets down this share of a coat in each step. */
const SEEPING = 0.04;
/** The share of wet colour that the bristles lift, and the cells over which they give it back. */
const LIFTED = 0.35;
const SMEAR = 16;
/** It runs low over this many cells, but never below the share that still paints. */
const RANGE = 850;
const LOWEST = 0.45;
/** At this speed, in cells/s, it loses half of the most that skimming can take. */
const SKIMMING = 1200;
const MOST_SKIMMED = 0.25;

/** From 1 for a full, slow brush down to about a third for a spent one that skims the page. */
function wetness(drawn: number, speed: number): number {
  const skimmed = (MOST_SKIMMED * speed) / (speed + SKIMMING);
  return (LOWEST + (1 - LOWEST) * exp(-drawn / RANGE)) * (1 - skimmed);
}

/** A dry brush reaches only the paper's peaks, and only with some of its bristles. */
function catches(wet: number, grain: number, bristle: number): number {
  return smoothstep(0.5 + 4 * (0.42 * grain + 0.58 * bristle + 1.6 * wet - 1.28));
}

export function brush({ context, paper }: Kit): Marker<BrushStroke> {
  const fresh = createLoad();
  const uptake = { water: 0, colour: 0, goop: 0, dust: 0, depth: 0.5 };

  context.on(paper.hooks.census, (count) => {
    for (const { tool, data } of context.clock.gestures)
      if (tool === 'brush') count((data as BrushStroke).dirt);
  });

  const lay = ({ colour }: Gesture, cell: number, share: number, strength: number): void => {
    const room = clamp(DEEPEST - paper.waterAt(cell), 0, COAT * share);
    paper.make(fresh, 'brush', 'water', room);
    paper.makeColour(fresh, 'brush', colour || DEFAULT_COLOUR, strength * share);
    paper.give(cell, fresh, 1);
  };

  return {
    id: 'brush',
    radii: [1.3, 22],
    foot: { pressure: 0.15, firmness: 0.1, plough: 0.45, mass: 0.05 },
    loudness: 0.1,
    start: (stroke) => ({ ...stroke, dirt: createLoad() }),
    mark(gesture, piece, radius) {
      const { dirt, drawn } = gesture.data;
      const wet = wetness(drawn, hypot(gesture.vx, gesture.vy));
      sweep(piece, radius, 'disc', (cell, reached, aside) => {
        const grain = paper.grainAt(cell);
        const bristle = noise(0.8 * aside, drawn / 70, gesture.owner);
        const share = reached * (paper.soakedAt(cell) > 0 ? 1 : catches(wet, grain, bristle));
        // The outermost bristles reach only the peaks, which roughens the outline.
        if (share < 0.2 * reached || Math.abs(aside) > radius - 0.1 + 0.6 * grain) return;
        uptake.water = uptake.colour = LIFTED * share;
        uptake.goop = uptake.dust = 0.3 * LIFTED * share;
        paper.take(cell, dirt, uptake);
        paper.give(cell, dirt, share / (2 * radius * SMEAR));
        lay(gesture, cell, share, STRENGTH * (0.86 + 0.28 * bristle));
      });
    },
    stay(gesture, piece, radius) {
      if (gesture.data.rested < STOPPED) return;
      sweep(piece, radius, 'disc', (cell, share) => {
        if (paper.waterAt(cell) < 0.9 * DEEPEST)
          lay(gesture, cell, SEEPING * share, 0.5 * STRENGTH);
      });
    },
    finish: ({ dirt }) => paper.discard(dirt, 'brush'),
  };
}
