import type { Context } from '@splodge/kernel';
import { cos, distanceToSegment, sin, type Vec2, type Vec3 } from '@splodge/math';
import { type Load, type Paper, ROOM_TEMPERATURE, volumeOf } from '@splodge/plugin-paper';
import type { Standing } from '@splodge/plugin-tipping';
import { riseOf } from './sight';
import { VESSELS, type Vessel } from './vessels';

export interface ContainerData {
  /** °C. */
  temperature: number;
  /** Cells³ of gas that has come out of the drink and not yet left, and of foam on top of the drink. */
  gas: number;
  head: number;
  /** From 0 to 1: how soapy the drink is, and how shaken up. */
  soap: number;
  stir: number;
  /** Its speed in the step before. */
  lastX: number;
  lastY: number;
  /** The name of the lid that seals it, or ''. */
  lid: string;
  /** Where it last came to rest, and for how many steps it has stood there. */
  restX: number;
  restY: number;
  rested: number;
  /** What its mouth is doing: three shares from 0 to 1, and the speed of its spray in cells/s. */
  fizzing: number;
  frothing: number;
  pouring: number;
  jet: number;
  /** Cells³ of foam that have come over the rim and are gathering into a dollop. */
  overflow: number;
  /** From 0 to 1: how far any dough in it has risen. */
  risen?: number;
  /** Seconds for which nothing has shaken it, and it has done no more than go flat. */
  calmFor?: number;
}

/** Its `loads` are its contents, well mixed. */
export type Container = Standing<ContainerData> & { loads: Load };

/** What every part of this plugin works with. */
export interface Kit {
  readonly context: Context;
  readonly paper: Paper;
  /** Up the screen. */
  readonly up: Readonly<Vec2>;
}

/** Cells. A narrower mouth is as easy to hit as if it had this radius. */
const EASY_MOUTH = 8;

const VESSEL_OF: ReadonlyMap<string, Vessel> = new Map(
  VESSELS.map((vessel) => [vessel.id, vessel]),
);

export function createData(): ContainerData {
  // biome-ignore format: one row for each part of the record
  return {
    temperature: ROOM_TEMPERATURE, gas: 0, head: 0, soap: 0, stir: 0, lastX: 0, lastY: 0, lid: '',
    restX: 0, restY: 0, rested: 0,
    fizzing: 0, frothing: 0, pouring: 0, jet: 0, overflow: 0,
  };
}

export function isContainer(body: { readonly kind: string }): body is Container {
  return VESSEL_OF.has(body.kind);
}

export function vesselOf({ kind }: Container): Vessel {
  return VESSEL_OF.get(kind) as Vessel;
}

export function fillOf(body: Container): number {
  return Math.min(1, volumeOf(body.loads) / vesselOf(body).capacity);
}

export function isStanding({ data }: Container): boolean {
  return data.stance.state === 'standing';
}

export function isFrozen({ data }: Container): boolean {
  return data.temperature < 0;
}

/** How far up the screen its mouth is drawn. */
export function mouthRise(body: Container): number {
  const vessel = vesselOf(body);
  return riseOf(vessel, vessel.height) * cos(body.data.stance.lean);
}

/** Where a child sees its mouth, and how high its lower lip is. */
export function findMouth({ up }: Kit, body: Container, out: Vec3): Vec3 {
  const { height, radius, mouth } = vesselOf(body);
  const { lean, heading } = body.data.stance;
  const ahead = (height / 2) * sin(lean);
  out.x = body.x + ahead * cos(heading) + up.x * mouthRise(body);
  out.y = body.y + ahead * sin(heading) + up.y * mouthRise(body);
  out.z = body.z + height * cos(lean) + (radius - mouth) * sin(lean);
  return out;
}

/** Whether a point is over its open mouth: where that truly is, where it is drawn, or between. */
export function isOverMouth({ up }: Kit, body: Container, x: number, y: number): boolean {
  if (!isStanding(body) || body.data.lid !== '') return false;
  const reach = Math.max(vesselOf(body).mouth, EASY_MOUTH);
  if (Math.abs((x - body.x) * up.y - (y - body.y) * up.x) > reach) return false;
  const rise = mouthRise(body);
  return (
    distanceToSegment(x, y, body.x, body.y, body.x + up.x * rise, body.y + up.y * rise) <= reach
  );
}
