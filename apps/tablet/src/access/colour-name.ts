import { colourNumber, type Swatch } from '@splodge/view';

/** How much more a difference of hue counts than one of depth, and below what spread a colour is grey. */
const [HUE_WEIGHT, GREY] = [8, 0.14];

/** How much of each channel a colour takes from white light. Thinning a paint scales all three alike. */
function absorbance(colour: number): number[] {
  return [16, 8, 0].map((shift) => -Math.log((((colour >> shift) & 255) + 12) / 268));
}

function unlikeness(colour: number, other: number): number {
  const [a, b] = [absorbance(colour), absorbance(other)];
  const [deep, otherDeep] = [Math.hypot(...a) + GREY, Math.hypot(...b) + GREY];
  const spread = (levels: number[], by: number): number[] =>
    levels.map((level) => (level - (levels[0] + levels[1] + levels[2]) / 3) / by);
  const [hue, otherHue] = [spread(a, deep), spread(b, otherDeep)];
  const turn = Math.hypot(...hue.map((level, k) => level - otherHue[k]));
  return HUE_WEIGHT * turn + Math.abs(Math.log(deep / otherDeep));
}

/** The pan that a 0xrrggbb is most like, even as a thin wash. Those of a group are too like the others to tell. */
export function nearestSwatch(colour: number, swatches: readonly Swatch[]): Swatch | undefined {
  const far = (swatch: Swatch): number => unlikeness(colour, colourNumber(swatch.colour));
  return swatches.filter(({ group }) => !group).sort((a, b) => far(a) - far(b))[0];
}
