import { clamp, lerp, noise, smoothstep } from '@splodge/math';
import { cellOfSpot } from '@splodge/plugin-paper';
import type { Kit, Marker } from '../stroke-tool';
import { colourOf, sweepSpots, toCover, toothAt } from './sweep-spots';

/** A stick of colour that rubs off on the paper's peaks first, and reaches the hollows when pressed hard. */
export interface Stick extends Pick<Marker, 'id' | 'radii' | 'foot' | 'loudness'> {
  readonly medium: string;
  /** How far down the tooth it reaches, and how well it covers there, at the least force and the most. */
  readonly reaches: readonly [number, number];
  readonly covers: readonly [number, number];
  /** From 0 for sharp flecks to 1 for a soft powder. */
  readonly softness: number;
}

/** On goop, oil or water this many cells deep it skids: it reaches less far, and leaves only a share of its colour. */
const SKIDDING = { depth: 1.2, reach: 0.15, share: 0.3 };

export function rubbed({ paper }: Kit, stick: Stick): Marker {
  const { id, radii, foot, loudness, medium } = stick;
  const blur = lerp(0.16, 0.75, stick.softness);
  return {
    id,
    radii,
    foot,
    loudness,
    mark(gesture, piece, radius) {
      const { force, owner, data } = gesture;
      const colour = colourOf(gesture);
      const [reach, cover] = [lerp(...stick.reaches, force), lerp(...stick.covers, force)];
      sweepSpots(piece, radius, (reached) => {
        const { spot, aside } = reached;
        const cell = cellOfSpot(spot);
        const streak = noise(1.5 * aside, data.drawn / 16, owner);
        const isSlimy = paper.softGoopAt(cell) + paper.filmAt(cell) > 0.02;
        const skid = isSlimy ? 1 : Math.min(1, paper.waterAt(cell) / SKIDDING.depth);
        // It presses less at its rim.
        const pressed =
          reach - SKIDDING.reach * skid - (0.3 * aside * aside) / (radius * radius + 2);
        const takes = smoothstep(0.5 + (0.72 * toothAt(spot) + 0.28 * streak + pressed - 1) / blur);
        const feathered = smoothstep(
          (radius + 0.8 - Math.abs(aside)) / (0.1 + 0.45 * stick.softness * radius),
        );
        const share =
          clamp(cover * feathered * lerp(0.14, 1, takes), 0, 1) *
          lerp(1, SKIDDING.share, skid * skid);
        paper.marks.coat(spot, medium, colour, toCover(reached, share), id);
      });
    },
  };
}
