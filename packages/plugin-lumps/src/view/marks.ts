import { speckle } from '@splodge/math';
import { LINE } from './painting';

const LEAF = { base: '#4fa83f', light: '#86cc58', outline: '#27582c' } as const;
const GOLDEN_ANGLE = 2.39996;

/** A leaf that grows from (x, y), lighter on one side of its rib. */
export function leaf(x: number, y: number, degrees: number, length: number, width: number): string {
  const side = (sign: number): string =>
    `M0 0C${0.2 * length} ${sign * 1.3 * width} ${0.65 * length} ${sign * 1.2 * width} ${length} 0`;
  return `<g transform="translate(${x} ${y}) rotate(${degrees})">
    <path d="${side(1)}Z" fill="${LEAF.base}"/><path d="${side(-1)}Z" fill="${LEAF.light}"/>
    <path d="${side(1)}${side(-1)}" fill="none" stroke="${LEAF.outline}" stroke-width="${0.85 * LINE}"/>
    <path d="M0 0H${0.7 * length}" stroke="${LEAF.outline}" stroke-width=".3" opacity=".6"/></g>`;
}

export function stalk(
  d: string,
  width: number,
  colour = '#6fb548',
  outline: string = LEAF.outline,
): string {
  return `<path d="${d}" fill="none" stroke="${outline}" stroke-width="${width + 1.7 * LINE}"/>
  <path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

/** Marks spread evenly over a disc, as seeds are on a sunflower. `chance` is from 0 to 1, fixed for each. */
export function strewn(
  count: number,
  radius: number,
  mark: (x: number, y: number, chance: number) => string,
): string {
  const marks = Array.from({ length: count }, (_, n) => {
    const out = radius * Math.sqrt((n + 0.5) / count);
    const [x, y] = [Math.cos, Math.sin].map((wave) => out * wave(n * GOLDEN_ANGLE));
    return mark(Number(x.toFixed(2)), Number(y.toFixed(2)), speckle(n, count, 1));
  });
  return marks.join('');
}

export function dot(x: number, y: number, radius: number, fill: string, opacity = 1): string {
  return `<circle cx="${x}" cy="${y}" r="${radius.toFixed(2)}" fill="${fill}" opacity="${opacity}"/>`;
}

export function stroke(d: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"/>`;
}
