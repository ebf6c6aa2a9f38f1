import { cellAt, columnOf, type Gesture, NO_CELL, rowOf } from '@splodge/kernel';
import { approach, hypot, lerp, smoothstep } from '@splodge/math';
import {
  CellList,
  createLoad,
  type Load,
  ONE,
  PIGMENTS,
  recipeFor,
  transfer,
  type Uptake,
  volumeOf,
} from '@splodge/plugin-paper';
import { Bristles, caught, wetnessAt, widthAt } from './bristles';
import { DEFAULT_COLOUR } from './colour';
import type { Piece, Stroke } from './stroke';
import { type Kit, type Marker, STOPPED } from './stroke-tool';
import { sweep } from './sweep';

interface BrushStroke extends Stroke {
  /** The wet colour that the bristles have picked up on their way. */
  dirt: Load;
  /** The share of its full width that is on the paper. */
  width: number;
  /** Where it came down. */
  startX: number;
  startY: number;
}

/** One pass of a full brush lays this depth of water, in cells, and this strength of colour. Tuned by eye. */
const COAT = 0.34;
const STRENGTH = 0.95;
/** Going over one place adds no more water, and none of the same colour beyond this strength. */
const STRONGEST = 1.35;
/** A brush that stays in wet paint only moves it about, so colouring in comes to this strength. */
const COLOURED_IN = 1.02;
/** The share of the colour that floats, and so bleeds, on dry paper and in another colour. The rest keeps the stroke's marks. */
const AFLOAT_ON_DRY = 0.3;
const AFLOAT_ON_WET = 0.85;
/** A brush that is held still lets down this share of a coat in each step, up to this depth. */
const SEEPING = 0.04;
const POOL = 0.56;
/** The share of wet colour that the bristles lift, and the cells over which they give it back. */
const LIFTED = 0.45;
const SMEAR = 16;
const UPTAKE: Uptake = {
  water: LIFTED,
  goop: 0.3 * LIFTED,
  dust: 0.3 * LIFTED,
  colour: LIFTED,
  depth: 0.5,
};
/** They keep this share of it for good, so that the last pass shows over those before. */
const KEPT = 0.45;
/** It lands on its tip, at this share of its width, and spreads by so much in each step and each radius drawn. */
const TIP = 0.45;
const SPREAD_PER_STEP = 0.12;
const SPREAD_PER_RADIUS = 0.35;
/** Its width counts as steady when it has less than this share to gain or lose. */
const STEADY = 0.01;
/** Seconds that it takes to leave the paper, and the longest tail that this draws, in radii. */
const LEAVING = 0.06;
const LONGEST_TAIL = 2.2;
/** A stroke that is more than this many times as long as the way from end to end is a scribble. */
const MOST_WINDING = 1.8;
/** Cells. A narrower mark would break up into cells. */
const FINEST = 0.8;
/** Cells. From anywhere in a soft rim, this far out is clear of it. */
const BEYOND = 1.75;

/** From 0 on dry paper to 1 for a brush that has been going through wet paint, by the water that it has picked up. */
function soddenness({ dirt }: BrushStroke, radius: number): number {
  return smoothstep((1.5 * volumeOf(dirt)) / (2 * radius * SMEAR * LIFTED * COAT * (1 - KEPT)));
}

/** The cell that is a little further than this one from the start of a piece. */
function beyond({ fromX, fromY }: Piece, cell: number): number {
  const [dx, dy] = [columnOf(cell) + 0.5 - fromX, rowOf(cell) + 0.5 - fromY];
  const scale = 1 + BEYOND / Math.max(1, hypot(dx, dy));
  return cellAt(fromX + scale * dx, fromY + scale * dy);
}

export function brush({ context, paper }: Kit): Marker<BrushStroke> {
  const [wash, settled, dried] = (['wash', 'settled', 'dried'] as const).map((home) =>
    paper.sheet[home].map(({ data }) => data),
  );
  const bristles = new Bristles();
  const lifted = createLoad();
  const lifting = new CellList();
  const laying = new CellList();
  /** For each cell of a piece: the depth of water, the strength of one coat, and its shares of the most and of what floats. */
  const levels: number[] = [];
  const coats: number[] = [];
  const strengths: number[] = [];
  const floating: number[] = [];
  /** For each, the cell that shows what wet paint it had, or `NO_CELL` if it was dry. */
  const wetGrounds: number[] = [];

  context.on(paper.hooks.census, (count) => {
    for (const { tool, data } of context.clock.gestures)
      if (tool === 'brush') count((data as BrushStroke).dirt);
  });

  /** How strongly a cell's watercolour already shows a mix. Among other colours it counts for less, so that they go on mixing. */
  const strengthOf = (mix: readonly number[], cell: number): number => {
    let likeness = 0;
    let own = 0;
    let there = 0;
    for (let k = 0; k < PIGMENTS.length; k++) {
      const amount = wash[k][cell] + settled[k][cell] + dried[k][cell];
      likeness += amount * mix[k];
      own += mix[k] * mix[k];
      there += amount * amount;
    }
    if (likeness === 0) return 0;
    const purity = (likeness * likeness) / (own * there);
    return (likeness / (own * ONE)) * purity * purity;
  };

  const wet = (cell: number, depth: number, deepest: number): void =>
    paper.wet(cell, Math.min(deepest - paper.waterAt(cell), depth), 'brush');

  /** Paints a piece, over which the brush's width becomes `width`. */
  const paint = (
    gesture: Gesture<BrushStroke>,
    piece: Piece,
    full: number,
    width: number,
    wetness: number,
  ): void => {
    const { owner, data } = gesture;
    const colour = gesture.colour || DEFAULT_COLOUR;
    const mix = recipeFor(colour);
    const radius = Math.max(FINEST, full * width);
    piece.marked = piece.marked && Math.max(FINEST, piece.marked * full * data.width) / radius;
    data.width = width;
    // A few hairs have no room for streaks, and too little water to move their colour about.
    const broad = smoothstep((radius - 1.3) / 3);
    paper.discard(data.dirt, 'brush', (piece.length * KEPT) / (SMEAR * (1 - KEPT)));
    lifting.clear();
    laying.clear();
    bristles.aim(radius, data.drawn, owner);
    sweep(piece, radius, 'disc', (cell, reached, aside, before) => {
      const hair = bristles.hairAt(aside);
      const grain = paper.grainAt(cell);
      // The last piece has painted its rim, so what lay there is judged from beyond it, or a seam would show.
      const ground = before === 0 ? cell : beyond(piece, cell);
      const isOnWet = paper.waterAt(ground) > 0;
      const share = reached * (isOnWet ? 1 : lerp(1, caught(wetness, hair, grain), broad));
      const inset = radius - Math.abs(aside);
      const tone = lerp(1.1, bristles.toneAt(hair, aside, inset), broad);

      const level = COAT * wetness * wetness * wetness * lerp(0.35, 1, broad) * (share / reached);
      const n = laying.count;
      levels[n] = level * smoothstep(2.5 * (reached + before));
      coats[n] = share * STRENGTH * tone;
      strengths[n] = tone * (share + before);
      wetGrounds[n] = isOnWet ? ground : NO_CELL;
      lifting.add(cell, share * (1 - before) * smoothstep((inset - 0.8) / 1.5), 0, share);
      laying.add(cell, share / (2 * radius * SMEAR));
    });

    const { count, cells } = laying;
    paper.takeAll(lifting, lifted, UPTAKE);
    // On average, a cell comes after half of the piece.
    transfer(lifted, data.dirt, 0.5);
    const strongest = lerp(STRONGEST, COLOURED_IN, soddenness(data, radius));
    for (let n = 0; n < count; n++) wet(cells[n], COAT, levels[n]);
    paper.giveAll(laying, data.dirt);
    transfer(lifted, data.dirt, 1);
    paper.discard(lifted, 'overflow');
    for (let n = 0; n < count; n++) {
      const had = strengthOf(mix, cells[n]);
      const ground = wetGrounds[n];
      let afloat = AFLOAT_ON_DRY;
      if (ground !== NO_CELL) {
        const own = ground === cells[n] ? had : strengthOf(mix, ground);
        afloat = lerp(AFLOAT_ON_WET, 0, Math.min(1, 2 * own));
      }
      laying.weights[n] = Math.min(coats[n], strongest * strengths[n] - had);
      floating[n] = broad * wetness * afloat;
    }
    paper.stainAll(laying, colour, floating, 'brush');
  };
  const wetnessOf = ({ data, vx, vy }: Gesture<BrushStroke>): number =>
    wetnessAt(data.drawn, hypot(vx, vy));

  /** A brush that leaves the paper on the move draws out to a point. */
  const drawTail = (
    gesture: Gesture<BrushStroke>,
    piece: Piece,
    full: number,
    length: number,
  ): void => {
    const { vx, vy, data } = gesture;
    const { width } = data;
    const count = Math.ceil(length);
    const seconds = length / count / hypot(vx, vy);
    for (let n = 1; n <= count; n++) {
      piece.fromX = piece.x;
      piece.fromY = piece.y;
      piece.x += vx * seconds;
      piece.y += vy * seconds;
      piece.length = length / count;
      piece.marked = 1;
      const gone = n / count;
      paint(gesture, piece, full, width * (1 - gone), wetnessOf(gesture) * (1 - 0.3 * gone));
    }
  };

  return {
    id: 'brush',
    radii: [1.3, 22],
    foot: { pressure: 0.15, firmness: 0.1, plough: 0.45, mass: 0.05 },
    loudness: 0.1,
    isSmooth: ({ data, vx, vy }) => Math.abs(data.width - widthAt(hypot(vx, vy))) < STEADY,
    start: (stroke) => ({
      dirt: createLoad(),
      width: TIP,
      startX: stroke.x,
      startY: stroke.y,
      ...stroke,
    }),
    mark(gesture, piece, radius) {
      const wanted = widthAt(hypot(gesture.vx, gesture.vy));
      const width = approach(
        gesture.data.width,
        wanted,
        (SPREAD_PER_RADIUS * piece.length) / radius,
      );
      paint(gesture, piece, radius, width, wetnessOf(gesture));
    },
    stay(gesture, piece, radius) {
      const { rested, width } = gesture.data;
      if (rested < STOPPED) return;
      if (width < 1) {
        piece.marked = 1;
        paint(gesture, piece, radius, approach(width, 1, SPREAD_PER_STEP), wetnessOf(gesture));
        return;
      }
      const colour = gesture.colour || DEFAULT_COLOUR;
      sweep(piece, radius, 'disc', (cell, share) => {
        if (paper.waterAt(cell) >= POOL * share) return;
        wet(cell, SEEPING * COAT * share, POOL);
        const room = STRONGEST - strengthOf(recipeFor(colour), cell);
        paper.stain(cell, colour, SEEPING * share * room, 1, 'brush');
      });
    },
    lift(gesture, piece, radius) {
      const { drawn, width, x, y, startX, startY } = gesture.data;
      const isScribble = drawn > MOST_WINDING * hypot(x - startX, y - startY);
      const tail = Math.min(LEAVING * hypot(gesture.vx, gesture.vy), LONGEST_TAIL * radius * width);
      piece.marked = 1;
      // The quickest tap still makes a whole dab.
      if (drawn < radius) paint(gesture, piece, radius, 1, 1);
      // A tail at the end of colouring in would stick out over the lines.
      else if (tail > radius * width && !isScribble) drawTail(gesture, piece, radius, tail);
    },
    finish: ({ dirt }) => paper.discard(dirt, 'brush'),
  };
}
