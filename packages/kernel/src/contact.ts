import { cos, hypot, shareAlong, sin, type Vec2 } from '@splodge/math';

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
  /** What it takes off the page: a sponge takes what is wet or `loose`, and an eraser `everything`. */
  takes: 'nothing' | 'loose' | 'everything';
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
    slip: 0, warmth: 0, plough: 0, takes: 'nothing', owner: 0, maker: '',
  };
  return Object.assign(contact, fields);
}

/** No part of the foot, or of its path, is further than this from its middle, along x or along y. */
export function footReach({ radius, lumps, halfLength, sweptX, sweptY }: Contact): number {
  return radius * (1 + Math.abs(lumps)) + halfLength + Math.max(Math.abs(sweptX), Math.abs(sweptY));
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

/** The shortest offset found so far. `gapToFoot` sets it afresh in every call. */
const offset: Vec2 = { x: 0, y: 0 };

/** Keeps the offset to (x, y) from the segment that reaches (halfX, halfY) each way from 0, if it is shorter. */
function trySegment(x: number, y: number, halfX: number, halfY: number): void {
  const along = 2 * shareAlong(x, y, -halfX, -halfY, halfX, halfY) - 1;
  const dx = x - halfX * along;
  const dy = y - halfY * along;
  if (dx * dx + dy * dy >= offset.x * offset.x + offset.y * offset.y) return;
  offset.x = dx;
  offset.y = dy;
}

/** A spine that slides covers a parallelogram. (x, y) is measured from its middle. */
function trySweptSpine(contact: Contact, x: number, y: number): void {
  const pathX = contact.sweptX / 2;
  const pathY = contact.sweptY / 2;
  const spineX = contact.halfLength * cos(contact.angle);
  const spineY = contact.halfLength * sin(contact.angle);
  const area = Math.abs(pathX * spineY - pathY * spineX);
  if (Math.abs(x * spineY - y * spineX) < area && Math.abs(x * pathY - y * pathX) < area) {
    offset.x = offset.y = 0;
    return;
  }
  for (let side = -1; side <= 1; side += 2) {
    trySegment(x + side * pathX, y + side * pathY, spineX, spineY);
    trySegment(x + side * spineX, y + side * spineY, pathX, pathY);
  }
}

/**
 * How far a point is outside all that the foot has swept; negative underneath.
 * `away` gets the unit direction from the foot's middle to the point.
 */
export function gapToFoot(contact: Contact, x: number, y: number, away?: Vec2): number {
  const { sweptX, sweptY } = contact;
  const behind = 1 - shareAlong(x, y, contact.x - sweptX, contact.y - sweptY, contact.x, contact.y);
  offset.x = x - contact.x + sweptX * behind;
  offset.y = y - contact.y + sweptY * behind;
  if (contact.halfLength > 0) {
    trySweptSpine(contact, x - contact.x + sweptX / 2, y - contact.y + sweptY / 2);
  }
  const length = hypot(offset.x, offset.y);
  const c = length > 0 ? offset.x / length : 1;
  const s = length > 0 ? offset.y / length : 0;
  if (away) {
    away.x = c;
    away.y = s;
  }
  return length - contact.radius * outlineShare(contact.lumps, c, s);
}
