import { type Art, art, type Shaded, tones, type Voice } from '@splodge/view';

/** How one sort of ball looks and sounds. */
export interface BallLook {
  readonly label: string;
  readonly icon: Art;
  readonly shader: Shaded;
  readonly voice: Voice;
}

/**
 * A ball's picture for the shelf. `marks` are drawn on a disc of radius 40, which then fills `size`
 * of the button, so that a marble is still smaller than a football.
 */
export function ballIcon(base: string, marks: string, size: number, gloss: number): Art {
  const { outline } = tones(base);
  const half = 44 / size;
  return art(
    [-half, -half, 2 * half, 2 * half],
    `<clipPath id="ball"><circle r="40"/></clipPath>
    <circle r="40" fill="${base}"/>
    <g clip-path="url(#ball)">${marks}
      <path d="M-50-50H50V50H-50ZM-49-9a42 42 0 1 0 84 0a42 42 0 1 0-84 0" fill="#4a2450" fill-rule="evenodd" opacity=".2"/>
      <circle cx="-12" cy="-15" r="20" fill="#fffbe8" opacity=".16"/>
    </g>
    <ellipse cx="-16" cy="-21" rx="9" ry="5" transform="rotate(-38 -16 -21)" fill="#fff" opacity="${0.92 * gloss}"/>
    <circle r="40" fill="none" stroke="${outline}" stroke-width="${2.8 / size}"/>`,
  );
}

/** The same marks, turned about the middle so many times. */
export function around(count: number, mark: (at: number) => string): string {
  const copies = Array.from(
    { length: count },
    (_, at) => `<g transform="rotate(${(360 * at) / count})">${mark(at)}</g>`,
  );
  return copies.join('');
}
