import {
  type Contact,
  type Gesture,
  lullTurns,
  STEPS_PER_SECOND,
  TILE_COUNT,
  TILES_ACROSS,
} from '@splodge/kernel';
import { hypot, turnsFor } from '@splodge/math';
import type { Sheet } from '../api';
import { BEAT } from '../kernels/constants';
import type { PaperContext } from '../state';
import { beatOf, isTurn } from './turns';
import { Workload } from './workload';

/** The tiles that one rule works on at full pace, which is a sixteenth of the page. */
const ROOM = 48;
/** No rule takes turns until so many tiles are at work in all, so one great pool goes at its own pace. */
const CROWD = 112;
/** For the slow rules, and for flow and creep. */
const MOST_TURNS = 8;
const MOST_SLOWING = 4;
/** She is watching what lies within so many cells of a finger that goes slower than so many cells/s. */
const WATCHED = { reach: 40, speed: 80 };
/** Nobody can follow what the sheet does under so many fingers that all go faster than that. */
const FRENZY = 6;
/** What they knock about weighs no more than so many kilograms, and has no finger within so many cells of its outline. */
const KNOCKED = { mass: 1, beyond: 8 };
/**
 * A sheet is packed with over so many tiles at work, or with any crowd if so many are goopy. In such a frenzy,
 * and in a lull, it plays one of so many beats.
 */
const PACKED = { tiles: 2 * CROWD, goopy: TILE_COUNT / 2, beats: 4 };
/** So many cells³ that land at once, as when the cat upsets a mug, hold her eye for so many steps of a lull. So does the oven. */
export const EYE_CATCHING = { volume: 40, steps: 360 };
/** Steps after which she has gone, if nothing has caught her eye either. The animals are napping by then. */
const GONE_AFTER = 70 * STEPS_PER_SECOND;
/** From this slope she is watching it all run, so it has more room, and never goes at less than half its pace. */
const TIPPED = { slope: 0.02, room: 2 * ROOM, mostTurns: 2 };

type Foot = Pick<Contact, 'x' | 'y' | 'radius' | 'halfLength'> & Partial<Contact>;

export function isFrenzy(fingers: readonly Gesture[]): boolean {
  if (fingers.length < FRENZY) return false;
  return fingers.filter(({ vx, vy }) => hypot(vx, vy) >= WATCHED.speed).length >= FRENZY;
}

/**
 * On a page that has been played on, hundreds of tiles have something to do, and nobody can follow them all.
 * So they take turns. It goes only by the page's state, and is worked out afresh in each step.
 */
export class Crowding {
  /**
   * Water flows, and goop and films creep, in only one of so many beats. They cannot make up for that, and so
   * go more slowly. All the water waits together, or it would pile up where the pace changed.
   */
  flowTurns = 1;
  creepTurns = 1;
  /** The sheet plays only one of so many beats. What dries, sets or reacts makes up for the others. */
  beatsAsOne = 1;
  private slowTurns = 1;
  private mostTurns = 1;
  private readonly isWatched = new Uint8Array(TILE_COUNT);
  private readonly workload: Workload;

  constructor(
    private readonly context: PaperContext,
    private readonly sheet: Sheet,
  ) {
    this.workload = new Workload(sheet);
  }

  get isTipped(): boolean {
    const { slope } = this.context.state;
    return Math.abs(slope[0]) + Math.abs(slope[1]) > TIPPED.slope;
  }

  get isLeftAlone(): boolean {
    const { step, gestures, liftedAt = step } = this.context.clock;
    return gestures.length === 0 && step - liftedAt >= GONE_AFTER && !this.hasCaughtEye(GONE_AFTER);
  }

  /** The sheet's own count of steps, which leaves out those that it has sat out. */
  get step(): number {
    return this.context.clock.step - this.context.state.satOut;
  }

  /** Call it once in each step, after `measure`. */
  sitsOut(): boolean {
    const { clock, state } = this.context;
    const mayStart = clock.step % BEAT === 0 && (beatOf(clock.step) + 1) % this.beatsAsOne !== 0;
    // A beat that it has begun to sit out is sat out whole.
    if (state.satOut % BEAT === 0 && !mayStart) return false;
    state.satOut++;
    return true;
  }

  /** Call it in each step, before any other method. Call `clear` in its place if the sheet is asleep, and in a skip. */
  measure(): void {
    const { messy, flowing, creeping, goopy } = this.workload.count();
    const atWork = messy + creeping;
    this.mostTurns = turnsFor(atWork, CROWD, MOST_TURNS);
    const { clock, state } = this.context;
    const isPacked = atWork > (goopy > PACKED.goopy ? CROWD : PACKED.tiles);
    state.isFrenzied = isPacked && isFrenzy(clock.gestures);
    if (state.sinceEyeCaught !== undefined) state.sinceEyeCaught++;
    const isLull = lullTurns(clock) > 1 && !this.isTipped && !this.hasCaughtEye(EYE_CATCHING.steps);
    this.beatsAsOne = state.isFrenzied || (isPacked && isLull) ? PACKED.beats : 1;
    this.flowTurns = this.eased(this.turnsAmong(flowing));
    this.creepTurns = this.turnsAmong(creeping);
    this.slowTurns = this.eased(turnsFor(Math.max(messy, creeping / 2), ROOM, this.mostTurns));
    this.isWatched.fill(0);
    for (const { x, y, vx, vy } of clock.gestures) {
      if (hypot(vx, vy) >= WATCHED.speed) continue;
      this.watch(x, y);
      // She may be pouring, and must see it spread.
      this.flowTurns = Math.min(this.flowTurns, this.eased(MOST_SLOWING / 2));
    }
  }

  clear(): void {
    this.flowTurns = this.creepTurns = this.beatsAsOne = this.slowTurns = this.mostTurns = 1;
    this.context.state.isFrenzied = false;
  }

  /** In a frenzy, a loose thing that the fingers knock about skims over the sheet, and neither ploughs nor smears. */
  skims({ x, y, radius, halfLength, mass = 0, vz = 0 }: Foot): boolean {
    const { state, clock } = this.context;
    if (!state.isFrenzied || mass > KNOCKED.mass || vz < 0) return false;
    const reach = radius + halfLength + KNOCKED.beyond;
    return !clock.gestures.some((finger) => hypot(finger.x - x, finger.y - y) < reach);
  }

  /** How many turns so many tiles take to flow or creep. */
  turnsAmong(tiles: number): number {
    const { room, mostTurns } = this.isTipped ? TIPPED : { room: ROOM, mostTurns: MOST_SLOWING };
    return turnsFor(tiles, room, Math.min(mostTurns, this.mostTurns));
  }

  /** Water that flows slowly also soaks in and drops its pigment at half its pace. It dries as fast as ever. */
  get soakTurns(): number {
    return Math.min(2, this.flowTurns);
  }

  /** Dust cannot make up for a turn either, and where it has blown away shows plainly. */
  get dustTurns(): number {
    return Math.min(2, this.slowTurns);
  }

  /** How many of a slow rule's turns a tile takes as one. The rule makes up for them, so it goes as fast. */
  turnsAt(tile: number): number {
    return this.isWatched[tile] ? 1 : this.slowTurns;
  }

  /** The turns that a tile must make up for, if this is its ordinary turn. It is 0 if the tile sits this one out. */
  turnsDue(beat: number, tile: number, period: number): number {
    const turns = this.turnsAt(tile);
    return turns === 1 || isTurn(beat, tile, turns * period) ? turns * this.beatsAsOne : 0;
  }

  private hasCaughtEye(withinSteps: number): boolean {
    return (this.context.state.sinceEyeCaught ?? withinSteps) < withinSteps;
  }

  /** Sitting beats out takes the place of some of a rule's turns. */
  private eased(turns: number): number {
    return this.beatsAsOne > 1 ? Math.ceil(turns / 2) : turns;
  }

  private watch(x: number, y: number): void {
    const { water } = this.sheet;
    const { reach } = WATCHED;
    const first = water.tileOf(water.indexAt(x - reach, y - reach));
    const last = water.tileOf(water.indexAt(x + reach, y + reach));
    const width = ((last - first) % TILES_ACROSS) + 1;
    for (let start = first; start <= last; start += TILES_ACROSS)
      this.isWatched.fill(1, start, start + width);
  }
}
