import {
  type Context,
  cellAt,
  cellInTile,
  columnOf,
  NO_CELL,
  nearestCell,
  PAGE_WIDTH,
  rowOf,
  TILE,
} from '@splodge/kernel';
import { distance, hypot, turnsFor, type Vec2 } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import { ChangeWatch } from '@splodge/plugin-bodies';
import { createLoad, type Load, type Material, type Paper } from '@splodge/plugin-paper';
import { type FieldPoint, fieldAt, spacingOfLines } from './field';
import { polesOf } from './magnet';
import type { MagnetsEvent, MagnetsState } from './state';

/** Cells from a pole within which filings jump onto it, and from a magnet within which they line up. */
const JUMPS_FROM = 14;
const LINES_UP_WITHIN = 110;
/** Where lines are further apart than this many cells, the field is too weak to move a filing. */
const WIDEST_SPACING = 34;
/** Half the width of a line of filings, in cells, and the most that they move in one turn. */
const HALF_WIDTH = 0.8;
const HOP = 2;
/** The tiles take turns, in this many groups. */
const TURNS = 4;
/** While several magnets lie still, it acts in as few as one of so many steps. */
const STILL_TURNS = 4;
/** Cells/s. A slower magnet that nobody holds counts as still. */
const BRISK = 90;
/** Cells. A magnet that is higher than this leaves filings alone. */
const LIFTED = 12;
/** Cells' depth of goop that holds filings fast, and of other dust that bars their way. */
const BARRING = 0.05;
const ALL_THE_DUST = { water: 0, goop: 0, dust: 1, colour: 0 };

const isMagnetic = (material: Material): unknown => material.isMagnetic;

function isBrisk({ holder, vx, vy }: Body): boolean {
  return holder !== 0 || hypot(vx, vy) > BRISK;
}

/** Moves magnetic dust: onto a magnet from close by, and sideways onto the lines of its field from further off. */
export class Filings {
  private readonly watch: ChangeWatch;
  /** Steps since anything changed. After a turn for every tile, at either pace, more would move nothing. */
  private quietFor = 0;
  /** For each place in the paper's palette. */
  private readonly magnetic = new Uint8Array(256);
  private readonly moving = createLoad();
  private readonly field: FieldPoint = { x: 0, y: 0, offLine: 0 };

  constructor(
    private readonly context: Context<MagnetsState>,
    private readonly paper: Paper,
    private readonly magnets: readonly Body[],
  ) {
    const { dust, dustMaterial, goop } = paper.sheet;
    this.watch = new ChangeWatch(context, [dust, dustMaterial, goop]);
  }

  step(): void {
    const { used } = this.paper.materials;
    if (!used.some(isMagnetic)) return;
    this.quietFor = this.watch.hasChanged(this.magnets) ? 0 : this.quietFor + 1;
    const { step } = this.context.clock;
    if (this.quietFor >= 2 * STILL_TURNS * TURNS) return;
    const magnets = this.magnets.filter(({ z }) => z <= LIFTED);
    const turns = magnets.some(isBrisk) ? 1 : turnsFor(magnets.length, 1, STILL_TURNS);
    if (step % turns !== 0) return;
    for (const [place, material] of used.entries())
      this.magnetic[place] = Number(!!material.isMagnetic);
    for (const magnet of magnets) {
      this.gather(magnet, magnet, magnet.radius + 2);
      for (const pole of polesOf(magnet)) this.gather(magnet, pole, JUMPS_FROM);
    }
    const poles = magnets.flatMap(polesOf);
    const { dust } = this.paper.sheet;
    for (let tile = (step / turns) % TURNS; tile < dust.tileCount; tile += TURNS) {
      if (!this.paper.mayHaveIn(tile, 'dust', isMagnetic)) continue;
      const first = dust.tileStart(tile);
      const middle = { x: columnOf(first) + TILE / 2, y: rowOf(first) + TILE / 2 };
      if (!magnets.some((magnet) => distance(magnet, middle) < LINES_UP_WITHIN)) continue;
      this.lineUpTile(first, poles);
    }
  }

  private lineUpTile(first: number, poles: readonly Vec2[]): void {
    const { magnetic } = this;
    const names = this.paper.sheet.dustMaterial.data;
    for (let n = 0; n < TILE * TILE; n++) {
      const cell = cellInTile(first, n);
      if (magnetic[names[cell]] && this.isFree(cell)) this.lineUp(cell, poles);
    }
  }

  private isFree(cell: number): boolean {
    const { dust, dustMaterial } = this.paper.sheet;
    // Names are bytes, and far quicker to read than amounts.
    if (!this.magnetic[dustMaterial.data[cell]]) return false;
    return dust.data[cell] > 0 && this.paper.goopAt(cell) < BARRING;
  }

  private gather(magnet: Body, { x, y }: Vec2, radius: number): void {
    const { paper, magnetic } = this;
    const names = paper.sheet.dustMaterial.data;
    const first = nearestCell(x - radius - 1, y - radius - 1);
    const last = nearestCell(x + radius + 1, y + radius + 1);
    const more = columnOf(last) - columnOf(first);
    for (let start = first; start <= last; start += PAGE_WIDTH) {
      for (let cell = start; cell <= start + more; cell++) {
        if (!magnetic[names[cell]] || !this.isFree(cell)) continue;
        if (hypot(columnOf(cell) + 0.5 - x, rowOf(cell) + 0.5 - y) < radius + 0.5)
          paper.take(cell, this.tuftsOf(magnet), ALL_THE_DUST);
      }
    }
  }

  private tuftsOf({ id, kind, x, y, owner }: Body): Load {
    const { context } = this;
    const found = context.state.tufts.find((tufts) => tufts.id === id);
    if (found) return found.loads;
    const loads = createLoad();
    context.state.tufts.push({ id, loads });
    context.sound('filings', x, y, 0.1, owner);
    context.emit<MagnetsEvent>('gathered', id, kind);
    return loads;
  }

  /** A hop must end nearer to a line than it began, so the filings always come to rest. */
  private lineUp(cell: number, poles: readonly Vec2[]): void {
    const { paper, field, moving } = this;
    const x = columnOf(cell) + 0.5;
    const y = rowOf(cell) + 0.5;
    const { offLine } = fieldAt(poles, x, y, field);
    const strength = hypot(field.x, field.y);
    const spacing = spacingOfLines(strength);
    const away = Math.abs(offLine) * spacing;
    // The paper's hollows hold filings back, so lines are ragged and fade out.
    const tooth = 0.5 + paper.grainAt(cell);
    if (spacing > WIDEST_SPACING * tooth || away < HALF_WIDTH / tooth) return;
    const hop = (Math.sign(offLine) * Math.min(HOP, away)) / strength;
    const to = cellAt(x + hop * field.y, y - hop * field.x);
    if (to === NO_CELL || (paper.dustAt(to) > BARRING && !this.isFree(to))) return;
    if (
      Math.abs(fieldAt(poles, columnOf(to) + 0.5, rowOf(to) + 0.5, field).offLine) >=
      Math.abs(offLine)
    )
      return;
    paper.take(cell, moving.fill(0), ALL_THE_DUST);
    paper.give(to, moving, 1);
  }
}
