import type { Foot } from '@splodge/math';

/** The stages at which a press is read, in order. */
export const CONTACT_STAGES = [
  'paper',
  'flames',
  'bubbles',
  'foam',
  'bits',
  'creatures',
  'vessels',
  'loose',
  'plants',
  'airborne',
  'sticks',
  'mould',
  'observers',
] as const;
export type ContactStage = (typeof CONTACT_STAGES)[number];

/** One press on the page. The foot is the part of a tool, a thing or an animal that touches. */
export interface Contact extends Foot {
  /** The steady press, on the page's one scale: a sponge is 0.4 and a rolling pin 2.5. */
  pressure: number;
  /** From 0 for a soft face to 1 for a hard one. */
  firmness: number;
  /** From 0 for a blunt face to 1 for a claw. */
  sharpness: number;
  /** Kilograms behind the press. */
  mass: number;
  /** Cells/s. A blow has a negative `vz`. */
  vx: number;
  vy: number;
  vz: number;
  /** How far the foot's underside is above the paper. */
  z: number;
  /** How far above its underside it pushes on what it meets from the side. */
  height: number;
  /** From 0 when it rolls or stands to 1 when it rubs. */
  slip: number;
  /** °C above the room. */
  warmth: number;
  /** From 0 when it rides over goop to 1 when it scrapes down to the paper. */
  plough: number;
  /** What it takes off the page: a sponge takes what is wet or `loose`, and an eraser `everything`. */
  takes: 'nothing' | 'loose' | 'everything';
  /** It is under a loose thing that has no power of its own, unlike a tool, a paw or a driven wheel. */
  isUnpowered?: boolean;
  /** Who made it, or 0 for nobody. A listener may use it only to recognise its own. */
  owner: number;
  /** For sound and debugging. No rule reads it. */
  maker: string;
}

export function createContact(fields: Partial<Contact> = {}): Contact {
  // biome-ignore format: one row for each part of the record
  const contact: Contact = {
    x: 0, y: 0, sweptX: 0, sweptY: 0, radius: 1, halfLength: 0, angle: 0, lumps: 0,
    pressure: 0, firmness: 0.5, sharpness: 0, mass: 0,
    vx: 0, vy: 0, vz: 0, z: 0, height: 0,
    slip: 0, warmth: 0, plough: 0, takes: 'nothing', isUnpowered: false, owner: 0, maker: '',
  };
  return Object.assign(contact, fields);
}

/** Pressure for each unit of energy on a square cell. Tuned: a landing football passes 1.5 and a marble does not. */
export const PRESSURE_PER_ENERGY = 0.02;

export function footArea({ radius, halfLength }: Contact): number {
  return Math.PI * radius * radius + 4 * radius * halfLength;
}

/** ½·m·vz², while it is coming down. */
export function blowEnergy({ mass, vz }: Contact): number {
  return vz < 0 ? 0.5 * mass * vz * vz : 0;
}

/** The steady press plus a blow's energy spread over the foot. */
export function peakPressure(contact: Contact): number {
  return contact.pressure + (PRESSURE_PER_ENERGY * blowEnergy(contact)) / footArea(contact);
}
