import { PALETTE, vec3 } from '@splodge/view';
import type { Profile } from './profile';

/** How one sort of container looks. */
export interface VesselLook {
  readonly label: string;
  readonly profile: Profile;
  /** The colour of its outside, and of its inside. Glass has none inside. */
  readonly base: string;
  readonly lining?: string;
  /** Half the thickness of its wall, in cells. */
  readonly wall: number;
  /** The height of its drink when it is full. */
  readonly brim: number;
  /** A ring on its side: where its middle is, its radius, and half its thickness. */
  readonly handle?: {
    readonly out: number;
    readonly up: number;
    readonly radius: number;
    readonly thick: number;
  };
  readonly gloss: number;
  /** GLSL that paints `colour` at height `h` and angle `a`. On glass, `solid` says how much is opaque. */
  readonly pattern: string;
  /** The same for its picture on the shelf, in SVG, seen from the side with its foot at (0, 0). */
  readonly marks: string;
  /** The voice of its bumps. */
  readonly ring: { readonly pitch: number; readonly seconds: number };
}

const { blue, cream, pink, red, teal, yellow } = PALETTE;
const GLASS = '#c9ecee';

function dots(
  colour: string,
  radius: number,
  places: readonly (readonly [number, number])[],
): string {
  return places
    .map(([x, y]) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`)
    .join('');
}

// biome-ignore format: a table
export const LOOKS: Readonly<Record<string, VesselLook>> = {
  mug: {
    label: 'Mug of cocoa', base: blue, lining: cream, wall: 0.95, brim: 26, gloss: 0.8,
    profile: [[0, 12.6], [3, 14]],
    handle: { out: 16, up: 15.5, radius: 8.2, thick: 1.8 },
    pattern: `
  float row = floor((h - 1.5) / 8.6);
  vec2 spot = vec2((fract(a * 1.2732 + 0.5 * row) - 0.5) * 11.0, mod(h - 1.5, 8.6) - 4.3);
  colour = mix(colour, ${vec3(cream)}, past(2.4 - length(spot)) * step(1.5, h) * step(h, 27.0));`,
    marks: dots(cream, 2.3, [[-8, -18], [2, -17], [11.5, -19], [-13, -11], [-3, -9], [7, -9.5], [-8, -1.5], [2, -0.5], [11, -2.5]]),
    ring: { pitch: 1050, seconds: 0.14 },
  },
  teacup: {
    label: 'Cup of tea', base: '#fffaf0', lining: '#fffaf0', wall: 0.65, brim: 16, gloss: 0.9,
    profile: [[0, 8], [2, 7], [3, 7.4, true], [7, 11, true], [12, 13, true], [19, 13.8, true]],
    handle: { out: 15.6, up: 12, radius: 4.9, thick: 1.25 },
    pattern: `
  colour = mix(colour, ${vec3(pink)}, past(h - 10.0 - 2.6 * (1.0 - abs(sin(5.0 * a)))));
  colour = mix(colour, ${vec3(yellow)}, max(past(h - 18.0), past(1.6 - h)));`,
    marks: `<path d="M-15-20H15V-11q-2.5 6-6 1.500q-3 5-6 .800q-3 4.5-6 0q-3 4-6-.8q-3.5 4.5-6-1.500Z" fill="${pink}"/><path d="M-9-1q9 3 18 0v5h-18Z" fill="${yellow}"/>`,
    ring: { pitch: 1900, seconds: 0.22 },
  },
  'paper-cup': {
    label: 'Paper cup', base: cream, lining: '#fffdf6', wall: 0.75, brim: 24, gloss: 0.15,
    profile: [[0, 8], [27, 11.2, true]],
    pattern: `
  colour = mix(colour, ${vec3(teal)}, past(1.4 * sin(7.0 * a)) * past(24.6 - h));`,
    marks: [-1, 0, 1].map((at) => `<path d="M${8.6 * at - 2.2}-26h4.400L${6.2 * at + 1.6} 4h-3.200Z" fill="${teal}"/>`).join(''),
    ring: { pitch: 330, seconds: 0.05 },
  },
  'cola-bottle': {
    label: 'Cola bottle', base: GLASS, wall: 0.8, brim: 49, gloss: 1,
    profile: [[0, 9], [3, 10.2], [7, 10.2], [11, 9.7], [15, 10.2], [29, 10.2], [50, 4.1], [56, 4.1], [57.5, 4.8]],
    pattern: `
  solid = past(h - 15.0) * past(30.0 - h);
  vec2 badge = vec2((fract(a * 0.6366 + 0.5) - 0.5) * 16.0, h - 22.5);
  float star = 3.6 + 1.2 * cos(5.0 * atan(badge.x, badge.y)) - length(badge);
  vec3 label = mix(${vec3(red)}, ${vec3(cream)}, max(past(star), past(abs(h - 22.5) - 6.3)));
  colour = mix(colour, label, solid);`,
    marks: `<path d="M-11-30q11 4 22 0v15q-11 4-22 0Z" fill="${red}" stroke="${cream}" stroke-width="1.2"/><path d="M0-25l1.3 2.9 3.1.3-2.3 2.1.7 3.1-2.8-1.6-2.8 1.6.7-3.1-2.3-2.1 3.1-.3Z" fill="${cream}" stroke="${cream}" stroke-width=".8"/>`,
    ring: { pitch: 1350, seconds: 0.18 },
  },
  flask: {
    label: 'Flask of foam potion', base: GLASS, wall: 0.8, brim: 23, gloss: 1,
    profile: [[0, 15.2], [3, 17], [27, 5.2, true], [38.5, 5.2], [40.5, 6.3]],
    pattern: `
  solid = past(0.45 - abs(mod(h, 5.0) - 2.5)) * past(22.0 * (0.2 - abs(a - 1.15))) * step(5.0, h) * step(h, 25.0);
  colour = mix(colour, ${vec3(cream)}, solid);`,
    marks: `<path d="M5-5h6M4-10h4.500M2.5-15h4" stroke="${cream}" stroke-width="1.1"/>${dots('#e9d5ff', 1.4, [[-5, -4], [-1, -9], [-4, -12]])}`,
    ring: { pitch: 1600, seconds: 0.2 },
  },
};
