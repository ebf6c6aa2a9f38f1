import { cellInTile, columnOf, DT, rowOf, TILE } from '@splodge/kernel';
import { clamp, exp, noise, smoothstep, turnsFor } from '@splodge/math';
import type { Heat } from '@splodge/plugin-heat';
import {
  type Load,
  type Material,
  ONE,
  type Paper,
  ROOM_TEMPERATURE,
  SLOT,
  type Traces,
} from '@splodge/plugin-paper';
import type { Sources } from '@splodge/plugin-smells';
import type { LivingVoice } from './events';
import type { LivingContext } from './state';

/** A tile is looked at once in this many steps. */
const PERIOD = 8;
/** Where more than so many tiles may have dough, those that are less busy than `LIVELY` take turns. */
const CROWD = { each: 64, mostTurns: 4 } as const;
const LIVELY = 0.25;
/** In the `proof` layer: fully risen, and killed. */
const RISEN = 60_000;
const DEAD = 0xffff;
/** °C in the dough: real yeast is busiest near 38 and dies at 60. */
const BUSIEST = 38;
const DIES_AT = 60;
/** Dough is thick, and feels only this share of the paper's warmth. So a hair dryer proves it and an iron kills it. */
const FELT = 0.33;
/** °C above the room in which dough would take about twenty minutes, and is left alone. */
const MILD = 2;
/** °C. More than this soon reaches the middle of a tile whose corner is warmer than mild. */
const FAINT = 0.1;
/** Seconds to rise at its busiest, hurried for a child; and in the room, as in life. */
const QUICKEST = 5;
const IN_THE_ROOM = 2 * 3600;
/** Yeast that has done its work goes on at this share of its best. */
const SPENT = 0.4;
/** How much it grows in all: by about e^1.15, which is threefold, since from above a mere doubling barely shows. */
const GROWTH = 1.15;
/** Cells. Deeper dough rises no more, and a thinner smear is not dough enough. */
const DEEPEST = 16;
const THINNEST = 0.3;
/** Cells of yeast, sifted on top, that count in full. */
const SPRINKLE = 0.05;
/** Yeast that has been mixed in has no amount, and counts as this much. */
const MIXED_IN = 0.6;
const SWEET = { sweet: 1 } as const;

/** From 0 in the room, up to 1 at its busiest, and down to 0 where it dies. */
function busyness(celsius: number): number {
  const warming = (celsius - ROOM_TEMPERATURE) / (BUSIEST - ROOM_TEMPERATURE);
  return Math.min(smoothstep(warming), smoothstep((DIES_AT - celsius) / 12));
}

function mayRise({ rises = 0 }: Material): boolean {
  return rises > 0;
}

/** Goop that `rises` swells while it is warm and has live `yeast` in it or on it. */
export class Yeast {
  private readonly leavened: Traces;

  constructor(
    private readonly context: LivingContext,
    private readonly paper: Paper,
    private readonly heat: Heat,
  ) {
    this.leavened = paper.tracesNamed(['leavened']);
  }

  /** Goop that has just come or moved may be dough. */
  noticeGoop(): void {
    const { layers, state } = this.context;
    const { awake } = this.paper.sheet.goop;
    if (!this.paper.materials.used.some(mayRise)) return;
    for (let tile = 0; tile < awake.length; tile++) {
      if (!awake[tile]) continue;
      layers.proof.awake[tile] = 1;
      state.hasDough = true;
    }
  }

  step(): void {
    const { clock, layers, state } = this.context;
    if (!state.hasDough || !(this.heat.isAwake || state.isBusy)) return;
    const { awake } = layers.proof;
    let tiles = 0;
    for (let tile = 0; tile < awake.length; tile++) tiles += awake[tile];
    const slowTurns = turnsFor(tiles, CROWD.each, CROWD.mostTurns);
    for (let tile = clock.step % PERIOD; tile < awake.length; tile += PERIOD) {
      const turns = state.busy[tile] < LIVELY ? slowTurns : 1;
      if (!awake[tile] || (tile - clock.step) % (turns * PERIOD) !== 0) continue;
      if (state.busy[tile] > 0 || this.isWarm(tile))
        this.prove(tile, (turns * PERIOD * DT) / QUICKEST, 0);
    }
    state.hasDough = layers.proof.isAwake;
    const { busy } = state;
    let tile = 0;
    while (tile < busy.length && !(busy[tile] > 0)) tile++;
    state.isBusy = tile < busy.length;
  }

  skip(seconds: number): void {
    const { awake } = this.context.layers.proof;
    this.noticeGoop();
    for (let tile = 0; tile < awake.length; tile++)
      if (awake[tile]) this.prove(tile, 0, seconds / IN_THE_ROOM);
  }

  /** The same rise for the goop in a load. `risen` is from 0 to 1, and the new value is returned. */
  proveLoad(load: Load, risen: number, celsius: number, seconds: number): number {
    const { paper } = this;
    const { id, rises = 0, yeast = 0 } = paper.materials.at(load[SLOT.goopMaterial]);
    const soft = (load[SLOT.goop] - load[SLOT.set]) / ONE;
    if (rises === 0 || soft === 0) return 0;
    if (celsius >= DIES_AT) return risen;
    const live = yeast || (paper.mixtureIn(load).has('leavened') ? MIXED_IN : 0);
    const pace = busyness(celsius) / QUICKEST + (celsius > 0 ? 1 / IN_THE_ROOM : 0);
    const more = Math.min(1 - risen, live * pace * seconds);
    if (more > 0) paper.make(load, 'rising', id, soft * (exp(more * GROWTH * rises) - 1));
    return risen + more;
  }

  addSmell(sources: Sources): void {
    const { busy, isBusy } = this.context.state;
    const { tilesAcross } = this.context.layers.proof;
    for (let tile = 0; isBusy && tile < busy.length; tile++) {
      const x = ((tile % tilesAcross) + 0.5) * TILE;
      const y = (Math.floor(tile / tilesAcross) + 0.5) * TILE;
      if (busy[tile] > 0) sources.add(x, y, TILE / 2, SWEET, 2 * busy[tile]);
    }
  }

  /** Warmth spreads too widely to pass unnoticed between a tile's corners and its middle. */
  private isWarm(tile: number): boolean {
    const first = this.context.layers.proof.tileStart(tile);
    const middle = this.heat.temperatureAt(columnOf(first) + TILE / 2, rowOf(first) + TILE / 2);
    if (middle < ROOM_TEMPERATURE + FAINT) return false;
    for (let n = 0; n < 9; n++) {
      const x = columnOf(first) + ((n % 3) * TILE) / 2;
      const y = rowOf(first) + (Math.floor(n / 3) * TILE) / 2;
      if (this.heat.temperatureAt(x, y) > ROOM_TEMPERATURE + MILD) return true;
    }
    return false;
  }

  /** Rises by `warmly` times how busy it is, plus `anyway`, each a share of the whole rise. */
  private prove(tile: number, warmly: number, anyway: number): void {
    const { context, heat, paper } = this;
    const { proof } = context.layers;
    const first = proof.tileStart(tile);
    let isDough = false;
    let wasDough = false;
    let busy = 0;
    const names = paper.sheet.goopMaterial.data;
    // Neighbours are mostly of one material.
    let place = 0;
    let ofPlace = 0;
    const mayBeDough = proof.stamps[tile] > 0 || paper.mayHaveIn(tile, 'goop', mayRise);
    for (let n = 0; mayBeDough && n < TILE * TILE; n++) {
      const cell = cellInTile(first, n);
      if (names[cell] !== place) ofPlace = paper.materials.at(names[cell]).rises ?? 0;
      place = names[cell];
      const rises = ofPlace > 0 && paper.softGoopAt(cell) > THINNEST ? ofPlace : 0;
      wasDough ||= proof.data[cell] !== 0;
      if (rises === 0) proof.data[cell] = 0;
      isDough ||= rises > 0;
      if (rises === 0 || proof.data[cell] === DEAD) continue;

      const x = columnOf(cell);
      const y = rowOf(cell);
      const celsius = ROOM_TEMPERATURE + FELT * (heat.temperatureAt(x, y) - ROOM_TEMPERATURE);
      if (celsius >= DIES_AT) {
        proof.data[cell] = DEAD;
        continue;
      }
      const yeast = this.yeastOn(cell);
      if (yeast === 0) continue;
      const active = yeast * busyness(celsius);
      const risen = Math.min(
        RISEN - proof.data[cell],
        Math.round(RISEN * (warmly * active + anyway * yeast)),
      );
      busy += proof.data[cell] < RISEN ? active : SPENT * active;
      proof.data[cell] += risen;
      if (risen === 0 || paper.goopAt(cell) >= DEEPEST) continue;
      // Gas gathers unevenly, so it rises in soft lumps.
      const share = (risen / RISEN) * GROWTH * rises * (0.8 + 0.4 * noise(x / 9, y / 9, 31));
      paper.swell(cell, exp(share) - 1, 'rising');
    }
    if (isDough || wasDough) proof.touch(tile);
    proof.awake[tile] = isDough ? 1 : 0;
    context.state.busy[tile] = warmly > 0 && this.isWarm(tile) ? busy / (TILE * TILE) : 0;
    if (warmly > 0 && context.dice.chance((0.1 * busy) / (TILE * TILE)))
      context.sound<LivingVoice>(
        'prove',
        columnOf(first),
        rowOf(first),
        0.05,
        0,
        context.dice.between(0.7, 1.4),
      );
  }

  private yeastOn(cell: number): number {
    const { paper } = this;
    const mixedIn = paper.sheet.traces.data[cell] & this.leavened ? MIXED_IN : 0;
    const within = paper.materialAt(cell, 'goop')?.yeast || mixedIn;
    const sifted = paper.materialAt(cell, 'dust')?.yeast ?? 0;
    return clamp(within + sifted * Math.min(1, paper.dustAt(cell) / SPRINKLE), 0, 1);
  }
}
