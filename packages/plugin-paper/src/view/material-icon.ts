import { type Art, art, tones, VESSEL_BOX, VESSEL_SHAPES } from '@splodge/view';

export type Vessel = keyof typeof VESSEL_SHAPES;

export interface VesselLook {
  /** `#rrggbb`: what is in it, and its lid or handle. */
  readonly colour: string;
  readonly trim: string;
  /** SVG for its label, within 9 units of (0, 0): a picture that tells a child what it is. */
  readonly emblem?: string;
}

/** The picture of a material on a shelf. */
export function vesselArt(vessel: Vessel, { colour, trim, emblem = '' }: VesselLook): Art {
  return art(VESSEL_BOX, VESSEL_SHAPES[vessel](tones(colour), tones(trim), emblem));
}
