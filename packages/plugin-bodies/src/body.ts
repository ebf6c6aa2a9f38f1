import type { Contact, Fields, Gesture, SyncBailHook, SyncHook, Tool } from '@splodge/kernel';
import type { Outline, Vec2 } from '@splodge/math';
import type { Load } from '@splodge/plugin-paper';
import type { Substance } from './substances';

/** Seen from above, a disc or a stadium: its spine reaches `halfLength` each way along `angle`. */
export interface Shape {
  x: number;
  y: number;
  radius: number;
  halfLength: number;
  angle: number;
}

/** The numbers of a loose thing. Each body has its own copy, which its plugin may change. */
export interface Build {
  /** Kilograms. */
  mass: number;
  radius: number;
  halfLength: number;
  height: number;
  /** The share of its speed that it keeps when it lands. */
  bounce: number;
  /** The slope at which it starts to move. */
  grip: number;
  /** The share of a pull that speeds it up: 1 if it slides, 5/7 or 3/5 if it rolls. */
  pull: number;
  /** Its radius of gyration about the vertical, in cells. Left out or 0, it is the stadium's. */
  gyration?: number;
}

/** How glue has hold of something. */
export interface Bond {
  /** It has lain in glue that was still soft, and has not moved since. */
  isInGlue: boolean;
  /** 1 once that glue has dried, falling as water or warmth undoes it. Above 0, nothing moves it. */
  glue: number;
}

/** One loose thing. It is state, so keep its `owner` and never the record. */
export interface Body<Data = unknown> extends Shape, Build, Bond {
  readonly id: string;
  readonly kind: string;
  readonly owner: number;
  /** The height of its underside. */
  z: number;
  vx: number;
  vy: number;
  vz: number;
  /** Radians/s about the vertical. */
  spin: number;
  /** Set it when you change a body's speed or shape. A sleeping body is not stepped. */
  awake: boolean;
  /** Cells of overlap that it has come to put up with, by being jostled where it lies. */
  squeezed: number;
  /** On a slope: the steps for which other things or the page's edge have held it up, and where. */
  stalled: number;
  stallX: number;
  stallY: number;
  /** The part of its way that `moved` has not yet been told of. */
  owedX: number;
  owedY: number;
  /** The `owner` of the gesture that holds it, or 0, and where its middle is from that finger. */
  holder: number;
  heldX: number;
  heldY: number;
  /** The finger that brought it is still carrying it, over all else. Only a kind that `isSetDown` is carried so. */
  isArriving: boolean;
  /** It was flung over the page's edge, and goes once it is out of sight. */
  flung: boolean;
  /** The `owner` of the thing that it has been dropped into, or 0. That thing's plugin moves it, and nothing else does. */
  inside: number;
  /** It is on fire, and how much of it has burnt, from 0 to 1. */
  isAlight: boolean;
  charred: number;
  /** What it has picked up by sliding, if anything. */
  smear: Load | null;
  /** The matter that it carries. The ledger follows this, and any field called `loads` in its `data`. */
  loads: Load | null;
  /** Plain data of its kind's own. */
  data: Data;
}

/** A sort of loose thing. */
export interface BodyKind<Data = unknown> {
  readonly id: string;
  readonly build: Readonly<Build>;
  /** What most of it is made of: one of `SUBSTANCES`, or a row of your own. */
  readonly madeOf?: Substance;
  /** The roles that `context.countsAs` finds in it. Left out, one that is round and rolls is a `ball`. */
  readonly countsAs?: readonly string[];
  /** The voice of its bumps and landings. */
  readonly voice: string;
  /** Its tool brings no more than this many. Left out, it is 20. */
  readonly most?: number;
  /** A tap slams it on the paper. Otherwise a tap sets it down. */
  readonly slams?: boolean;
  /** A tap on it is a blow on it, from a tool that can deal one. */
  readonly takesTaps?: boolean;
  /** A new one is carried over all that is on the page and set down at rest, however fast the finger goes. */
  readonly isSetDown?: boolean;
  /** The slope at which it starts to roll, if it is nearly round. It tumbles at speed, and its `grip` then stops it. */
  readonly rollsFrom?: number;
  /** Fields of `place` that only this kind has. */
  readonly fields?: Fields;
  /** Throws an `InputError` if `place` may bring no more of them. */
  check?(): void;
  /** Returns a new body's `data`. */
  create(): Data;
  /** It has just come onto the page. `asked` has its `fields` if `place` brought it, and is empty if not. */
  added?(body: Body<Data>, asked: Readonly<Record<string, unknown>>): void;
  /** Makes its tool out of the ordinary one, which brings a new body or picks one up. */
  tool?(ordinary: Tool<{ isNew: boolean }>): Tool;
  /** Fields of its own for a look. */
  report?(body: Body<Data>): Record<string, string | number | boolean>;
  /** How far up the screen its picture reaches beyond its shape, in cells. A finger there catches it too. */
  overhang?(body: Body<Data>): number;
  /** For a flat thing of any outline: whether it lies under a point. A finger takes it only if nothing else is there. */
  covers?(body: Body<Data>, x: number, y: number): boolean;
  /** Covers its picture, if that is wider than its shape. The outline starts at its middle, facing +x. */
  outline?(body: Body<Data>, outline: Outline): void;
  /** It is fixed to the paper just now, so only its own tool can pick it up. */
  isRooted?(body: Body<Data>): boolean;
  /** It has just come (dx, dy) in a straight line. Bumps split a step into several such moves, and short ones may be joined, as may those of a thing in a crowd. */
  moved?(body: Body<Data>, dx: number, dy: number): void;
  /** It has just hit the paper at `speed`, and `vz` is already its rebound. */
  landed?(body: Body<Data>, speed: number): void;
  /** A load that it keeps under another name than `loads`, for the ledger to follow too. */
  carries?(body: Body<Data>): Load | null | undefined;
  /** It is leaving the world. Whatever it still carries afterwards goes by this door of the ledger. */
  removed?(body: Body<Data>, door: string): void;
}

/** A bump that is about to be dealt. */
export interface Bump {
  body: Body;
  /** What met it: another body, or a foot. */
  other: Body | undefined;
  foot: Contact | undefined;
  /** The unit direction in which `body` is pushed. */
  nx: number;
  ny: number;
  /** Cells/s at which the two were closing. */
  closing: number;
  /** kg·cells/s. Lower it to hand back what was not needed. */
  impulse: number;
}

export interface BodiesHooks {
  readonly bump: SyncHook<[Bump]>;
  /** Asked of a thing that is in a flame. Return true if it is yours and holds water, so that it does not burn. */
  readonly isWet: SyncBailHook<[Body], true | undefined>;
}

/** What a tool calls in order to hold things. Each finger holds one at most. */
export interface Holding {
  /** Takes hold of the free thing under the finger, of one kind or of any. Says if there was one. */
  grab(gesture: Gesture, kind?: string): boolean;
  /**
   * The finger lifts: slams, throws, sets down or puts away what it holds. Returns true if it only
   * tapped a thing that `takesTaps`, so that the tool may now strike it.
   */
  release(gesture: Gesture): boolean;
  /** The finger is cancelled: leaves what it holds at rest. */
  drop(gesture: Gesture): void;
}

export interface Bodies extends Holding {
  readonly hooks: BodiesHooks;
  /** Call it during setup. It brings the kind's `place` step, and a tool with the kind's id. */
  define<Data>(kind: BodyKind<Data>): void;
  /** The downhill that every loose thing reads, as a tangent. */
  readonly slope: Readonly<Vec2>;
  /** The way along the page that is up the screen. Whatever stands is drawn leaning this way. */
  readonly up: Readonly<Vec2>;
  /** Whether a tool may bring another. */
  hasRoomFor(kind: BodyKind): boolean;
  /** Brings a new one onto the page, silently, whatever the caps. A tool of yours should ask `hasRoomFor` first. */
  add<Data>(kind: BodyKind<Data>, fields: Partial<Body> & { id: string }): Body<Data>;
  madeOf(body: Body): Substance | undefined;
  /** It is held or slammed over an animal. Leave it out of the draw list until that has moved. */
  isOutOfSight(body: Body): boolean;
  /** Whether glue may yet take hold of anything. While it is false, only a `Bond` that has begun needs `updateBond`. */
  isGlueWet(): boolean;
  /** So many seconds pass for something of your own that lies still in this shape, by the rule for loose things. */
  updateBond(bond: Bond, shape: Shape, seconds: number): void;
  /** Every loose thing, oldest first. */
  all(): readonly Body[];
  /** A list of the things that pass `test` when they come, oldest first. It keeps itself up to date. Call it during setup. */
  follow<B extends Body>(test: (body: Body) => body is B): readonly B[];
  remove(body: Body, door: string): void;
}

/** It is glued down or inside something, so no finger, bump, slope or wind moves it. */
export function isFixed({ glue, inside }: Body): boolean {
  return glue > 0 || inside !== 0;
}

/** Every body is made here, restored ones too, so that all have one layout and every field. */
export function createBody(fields: Partial<Body>): Body {
  // biome-ignore format: one row for each part of the record
  const body: Body = {
    id: '', kind: '', owner: 0,
    x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, angle: 0, spin: 0,
    mass: 1, radius: 1, halfLength: 0, height: 1, bounce: 0, grip: 0, pull: 1, gyration: 0,
    awake: true, squeezed: 0, holder: 0, heldX: 0, heldY: 0, isArriving: false,
    stalled: 0, stallX: 0, stallY: 0, owedX: 0, owedY: 0,
    isInGlue: false, glue: 0, inside: 0, isAlight: false, charred: 0,
    flung: false, smear: null, loads: null, data: null,
  };
  return Object.assign(body, fields);
}
