import { RAINBOW, rainbowAt } from '@splodge/kernel';

/** One palette for all art. */
export const PALETTE = {
  red: '#e8433f',
  orange: '#f58a2e',
  yellow: '#fcd03b',
  green: '#55b257',
  teal: '#2fb3ad',
  blue: '#3583d8',
  purple: '#8d5cc4',
  pink: '#f484b0',
  brown: '#99623a',
  wood: '#dfa968',
  steel: '#a3b1c2',
  slate: '#66738c',
  skin: '#eeb48c',
  cream: '#fff6e3',
  ink: '#3a3047',
} as const;

/** One light for everything: a unit vector towards it, above the page's upper left. */
export const LIGHT = { x: -0.45, y: -0.55, z: 0.7036 } as const;

/** `#rrggbb` as 0xrrggbb. */
export function colourNumber(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

export function colourText(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** From one 0xrrggbb towards another. For art alone: paint on the page mixes as pigment, never like this. */
export function blendTints(from: number, to: number, share: number): number {
  let blended = 0;
  for (let shift = 0; shift <= 16; shift += 8)
    blended |=
      Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return blended;
}

/** Blends two `#rrggbb` colours, as `blendTints` does numbers. */
export function blend(from: string, to: string, share: number): string {
  return colourText(blendTints(colourNumber(from), colourNumber(to), share));
}

export interface Tones {
  readonly base: string;
  readonly light: string;
  readonly shade: string;
  readonly outline: string;
}

/** The tones of one gouache colour: warm in the light, cool in the shade, and a darker outline. */
export function tones(base: string): Tones {
  return {
    base,
    light: blend(base, '#fffbe8', 0.42),
    shade: blend(base, '#4a2450', 0.22),
    outline: blend(base, '#2e1830', 0.52),
  };
}

/** The `#rrggbb` in which to draw a thing that holds a colour. For the rainbow it is that many bands from red. */
export function shownColour(colour: string, bands = 0): string {
  return colour === RAINBOW ? rainbowAt(bands) : colour;
}
