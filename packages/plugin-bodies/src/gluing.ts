import { type Context, DT, lullTurns } from '@splodge/kernel';
import { cos, sin, turnsFor } from '@splodge/math';
import type { Heat } from '@splodge/plugin-heat';
import type { Paper } from '@splodge/plugin-paper';
import type { Body, Bond, Shape } from './body';
import type { BodiesEvent } from './events';
import type { Roster } from './roster';

/** Steps between two looks at glue that holds a thing. */
const PERIOD = 8;
/** The same for a thing that is on the move or lies in soft glue, for any other, and for one where nothing happens but slow setting. */
const STILL_PERIOD = 32;
const CLEAN_PERIOD = 128;
const QUIET_PERIOD = 512;
/** More than so many things are each looked at less often. */
const CROWD = { each: 36, mostTurns: 8 } as const;
/** The share of a thing's underside that must be in glue. A dab holds a card. */
const ENOUGH = 0.03;
/** A ball touches the paper with about this share of its radius. */
const BALL_FOOT = 0.5;
/** Cells round a thing in which water reaches its glue, and the depth of water that soaks it fastest. */
const SEEPS = 3;
const SOAKING = 0.15;
/** Glue softens above this many °C. */
const SOFTENS_AT = 45;
/** Seconds in which standing water, or warmth 30° past that, undoes it. They are the same as for a sticker. */
const SOAKS_OFF = 2.5;
const WARMS_OFF = 1.5;
/** Seconds for which a puddle stands, when time is skipped. */
const LONGEST_SOAK = 10;

/** Cells between the places that are felt for glue. That is about fifty of them, so a dab is `ENOUGH`. */
function strideIn(radius: number): number {
  return Math.round(radius / 4);
}

/** Glue holds what lay in it as it dried, until water or warmth undoes it. */
export class Gluing {
  constructor(
    private readonly context: Context,
    private readonly roster: Roster,
    private readonly paper: Paper | undefined,
    private readonly heat: Heat | undefined,
  ) {}

  step(): void {
    // Between the steps in which a crowded sheet does most.
    if (this.context.clock.step % PERIOD === PERIOD / 2) this.pass();
  }

  /** So many seconds pass for every thing. With none, those whose turn it is take it. */
  pass(seconds?: number): void {
    const { bodies, kindAt } = this.roster;
    if (bodies.length === 0 || !this.paper || !this.hasGlue()) return;
    const isWet = this.isWet();
    const { goop, water } = this.paper.sheet;
    const isSheetAwake = goop.isAwake || water.isAwake;
    const turns = turnsFor(bodies.length, CROWD.each, CROWD.mostTurns);
    const lull = lullTurns(this.context.clock);
    for (let at = 0; at < bodies.length; at++) {
      const body = bodies[at];
      if (!kindAt[at] || !(isWet || body.isInGlue || body.glue > 0)) continue;
      if (seconds !== undefined) this.updateBody(body, seconds);
      else {
        const period = lull * Math.min(QUIET_PERIOD, turns * this.periodOf(body, isSheetAwake));
        const isDue = (this.context.clock.step + at * PERIOD) % period < PERIOD;
        if (isDue) this.updateBody(body, period * DT);
      }
    }
  }

  private periodOf(
    { x, y, radius, halfLength, awake, glue, isInGlue }: Body,
    isSheetAwake: boolean,
  ): number {
    if (!this.paper) return PERIOD;
    if (awake) return glue > 0 ? PERIOD : STILL_PERIOD;
    const { goop, water } = this.paper.sheet;
    const reach = radius + halfLength + SEEPS;
    const isAstir =
      isSheetAwake && (goop.isAwakeNear(x, y, reach) || water.isAwakeNear(x, y, reach));
    if (isAstir && glue > 0) return PERIOD;
    if (isAstir) return isInGlue ? STILL_PERIOD : CLEAN_PERIOD;
    return glue > 0 && (isSheetAwake || this.heat?.isAwake) ? STILL_PERIOD : QUIET_PERIOD;
  }

  /** Goop that is still setting keeps its tile awake in one of two layers. */
  isWet(): boolean {
    if (!this.paper || !this.hasGlue()) return false;
    const { goop, set } = this.paper.sheet;
    return set.isAwake || goop.isAwake;
  }

  update(bond: Bond, { x, y, radius, halfLength, angle }: Shape, seconds: number): void {
    const { paper, heat } = this;
    if (!paper) return;
    let wet = 0;
    let dry = 0;
    let undoing = 0;
    const gaps = Math.ceil(halfLength / radius);
    for (let n = 0; n <= gaps; n++) {
      const along = gaps === 0 ? 0 : halfLength * ((2 * n) / gaps - 1);
      const atX = x + along * cos(angle);
      const atY = y + along * sin(angle);
      const { wetGlue, dryGlue } = paper.underfoot(atX, atY, radius, strideIn(radius));
      if (wetGlue + dryGlue === 0) continue;
      wet = Math.max(wet, wetGlue);
      dry = Math.max(dry, dryGlue);
      const isWet = paper.sheet.water.isAwakeNear(atX, atY, radius + SEEPS + 1);
      const water = isWet
        ? Math.min(1, paper.underfoot(atX, atY, radius + SEEPS).water / SOAKING)
        : 0;
      const warmth = heat?.isAwake ? Math.max(0, heat.temperatureAt(atX, atY) - SOFTENS_AT) : 0;
      undoing = Math.max(undoing, water / SOAKS_OFF + warmth / 30 / WARMS_OFF);
    }
    if (wet < ENOUGH && dry < ENOUGH) {
      bond.isInGlue = false;
      bond.glue = 0;
    } else if (bond.glue > 0)
      bond.glue = Math.max(0, bond.glue - undoing * Math.min(seconds, LONGEST_SOAK));
    else if (bond.isInGlue && dry >= ENOUGH && undoing === 0) {
      bond.isInGlue = false;
      bond.glue = 1;
    } else bond.isInGlue ||= wet >= ENOUGH;
  }

  private hasGlue(): boolean {
    return this.paper?.materials.used.some(({ glues }) => glues) === true;
  }

  private updateBody(body: Body, seconds: number): void {
    const wasGlued = body.glue > 0;
    if (!wasGlued && (body.holder !== 0 || body.z > 0)) {
      body.isInGlue = false;
      return;
    }
    // One that is still sliding may stop in soft glue, but what is dry must not catch it.
    if (body.vx !== 0 || body.vy !== 0) body.isInGlue = false;
    const { x, y, halfLength, angle } = body;
    const radius = body.pull < 1 && halfLength === 0 ? BALL_FOOT * body.radius : body.radius;
    this.update(body, { x, y, radius, halfLength, angle }, seconds);
    if (wasGlued === body.glue > 0) return;
    body.awake = true;
    this.context.emit<BodiesEvent>(wasGlued ? 'unglued' : 'glued', body.id, body.kind);
  }
}
