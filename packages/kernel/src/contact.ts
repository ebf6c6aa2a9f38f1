import { cos, hypot, shareAlong, sin, type Vec2 } from '@splodge/math';

/** Who reads a press, in order. */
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

/** One press on the page. The record is reused, so a listener copies what it wants to keep. */
export interface Contact {
  /** The middle of the foot. */
  x: number;
  y: number;
  /** How far the foot slid to get here, in this press. All of that path is under it. */
  sweptX: number;
  sweptY: number;
  radius: number;
  /** A long foot is a capsule: its spine reaches this far each way along `angle`. */
  halfLength: number;
  angle: number;
  /** How far the outline strays from round, as a share of the radius. */
  lumps: number;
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
  /** A listener may only ask whether this is itself. 0 is nobody. */
  owner: number;
  /** For sound and debugging. No rule reads it. */
  maker: string;
}

export function createContact(fields: Partial<Contact> = {}): Contact {
  // biome-ignore format: one row for each part of the record
  return {
    x: 0, y: 0, sweptX: 0, sweptY: 0, radius: 1, halfLength: 0, angle: 0, lumps: 0,
    pressure: 0, firmness: 0.5, sharpness: 0, mass: 0,
    vx: 0, vy: 0, vz: 0, z: 0, height: 0,
    slip: 0, warmth: 0, plough: 0, owner: 0, maker: '',
    ...fields,
  };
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

/** The outline's radius in the unit direction (c, s), as a share: 1 + lumps·(0.6·cos 3θ + 0.4·sin 4θ). */
export function outlineShare(lumps: number, c: number, s: number): number {
  return 1 + lumps * (0.6 * c * (4 * c * c - 3) + 1.6 * s * c * (c * c - s * s));
}

/**
 * How far a point is outside all that the foot has swept; negative underneath.
 * `away` gets the unit direction from the foot's middle to the point.
 */
export function gapToFoot(contact: Contact, x: number, y: number, away?: Vec2): number {
  const { sweptX, sweptY, halfLength } = contact;
  const behind = 1 - shareAlong(x, y, contact.x - sweptX, contact.y - sweptY, contact.x, contact.y);
  let dx = x - contact.x + sweptX * behind;
  let dy = y - contact.y + sweptY * behind;
  if (halfLength > 0) {
    const spineX = halfLength * cos(contact.angle);
    const spineY = halfLength * sin(contact.angle);
    const along = 2 * shareAlong(dx, dy, -spineX, -spineY, spineX, spineY) - 1;
    dx -= spineX * along;
    dy -= spineY * along;
  }
  const length = hypot(dx, dy);
  const c = length > 0 ? dx / length : 1;
  const s = length > 0 ? dy / length : 0;
  if (away) {
    away.x = c;
    away.y = s;
  }
  return length - contact.radius * outlineShare(contact.lumps, c, s);
}
