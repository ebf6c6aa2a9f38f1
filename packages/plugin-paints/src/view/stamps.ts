import { type Art, art, artFor, PALETTE, type TrayChoice, tones } from '@splodge/view';
import { CUT_WIDTH, type Point, SHAPES, type Shape } from '../stamps/shapes';

const WOOD = tones(PALETTE.wood);

function pathOf(lines: readonly (readonly Point[])[], end: string): string {
  return lines
    .map((line) => `M${line.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}${end}`)
    .join('');
}

/** A wooden block, with the stamp's picture on its back. */
function blockOf({ outlines, cuts = [] }: Shape): (colour: string) => Art {
  return artFor((colour: string) => {
    const paint = tones(colour);
    return art(
      [-28, -28, 57, 59],
      `<g stroke="${WOOD.outline}" stroke-width="1.4"><rect x="-25" y="-23" width="52" height="52" rx="10" fill="${WOOD.shade}"/><rect x="-26" y="-26" width="52" height="50" rx="10" fill="${WOOD.light}"/></g>` +
        `<g transform="translate(0 -1) scale(21)"><path d="${pathOf(outlines, 'Z')}" fill="${paint.base}" fill-rule="evenodd" stroke="${paint.outline}" stroke-width=".04"/>` +
        `<path d="${pathOf(cuts, '')}" fill="none" stroke="${WOOD.light}" stroke-width="${1.3 * CUT_WIDTH}"/></g>`,
    );
  });
}

export const STAMPS: readonly TrayChoice[] = Object.entries(SHAPES).map(([name, shape]) => ({
  with: name,
  label: shape.label,
  icon: blockOf(shape),
}));

export function stampArt(name: string, colour: string): Art {
  return (STAMPS.find((choice) => choice.with === name) ?? STAMPS[0]).icon(colour);
}
