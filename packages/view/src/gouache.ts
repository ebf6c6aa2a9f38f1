// The brushwork that the shelves' pictures share. Sizes suit a square of 64.
import { type Art, art } from './art';
import { fitted } from './card';
import { tones } from './palette';

let clips = 0;

/** The SVG of a shape in one colour: shaded on the side away from the light, with `inside` painted within its outline. */
export function gouache(path: string, colour: string, inside = '', depth = 3): string {
  const { base, shade, outline } = tones(colour);
  const id = `c${clips++}`;
  const lit = `<path d="${path}" fill="${base}" transform="translate(${-0.8 * depth} ${-depth})"/>`;
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})"><path d="${path}" fill="${shade}"/>${lit}${inside}</g><path d="${path}" fill="none" stroke="${outline}" stroke-width="2"/>`;
}

/** The SVG of a heap of powder, at the foot of the square. */
export function heapSvg(colour: string, inside = ''): string {
  return gouache('M4 54c9-4 16-28 28-28s19 24 28 28q2 6-28 6t-28-6z', colour, inside, 3.4);
}

/** The SVG of a glossy puddle, at the foot of the square. */
export function puddleSvg(colour: string): string {
  const gleam =
    '<path d="M12 52q3-2 8-2" fill="none" stroke="#fff" stroke-width="2" opacity=".7"/>';
  return gouache(
    'M4 54c0-7 11-6 16-8s13-1 19 0 21 1 21 7-9 5-14 7-12 0-18 1-24 0-24-7z',
    colour,
    gleam,
    2,
  );
}

/** An icon of a vessel that is tipped over a puddle of what it holds. */
export function pouringArt(vessel: Art, colour: string): Art {
  const stream = (paint: string, width: number): string =>
    `<path d="M15 33q-3 7-2 18" fill="none" stroke="${paint}" stroke-width="${width}"/>`;
  const pouring = stream(tones(colour).outline, 7.4) + puddleSvg(colour) + stream(colour, 4.2);
  return art([0, 0, 64, 64], pouring + fitted(vessel, 36, 22, 56, -116));
}
