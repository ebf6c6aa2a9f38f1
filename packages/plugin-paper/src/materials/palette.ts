import { field, InputError, noSuch, parseFields, Registry, within } from '@splodge/kernel';
import * as v from 'valibot';
import type { Materials } from '../api';
import { toLinear } from '../colour/pigment';
import * as K from '../kernels/constants';
import { ONE, PLACE_BITS, SOLUTES } from '../loads/load';
import { type Traces, tracesOf } from '../loads/traces';
import type { PaperContext } from '../state';
import { type Material, soluteIn, type Tuning, withAllProperties } from './material';

const share = v.optional(field.share);
const amount = v.optional(field.between(0, 1e6));
const MATERIAL_FIELDS = {
  id: v.pipe(
    field.name,
    v.regex(/^[a-z][a-z0-9-]*$/, 'expected lower-case letters, digits and hyphens'),
  ),
  form: v.picklist(['liquid', 'goop', 'film', 'dust']),
  colour: field.colour,
  strength: v.optional(field.between(0, 8)),
  solutes: v.optional(
    v.record(
      v.picklist(SOLUTES.filter((name) => name !== 'fizz' && name !== 'spark')),
      field.between(0, 4),
    ),
  ),
  runniness: share,
  stiffness: amount,
  bead: amount,
  tack: share,
  slickness: share,
  setsIn: v.optional(field.between(0.01, 1e9)),
  driesIn: v.optional(field.between(0.01, 1e9)),
  solubility: amount,
  drownsAt: amount,
  mixes: v.optional(
    v.strictObject({ with: v.string(), parts: field.between(0.01, 100), into: field.name }),
  ),
  moisture: share,
  shattersAt: amount,
  crushes: v.optional(v.strictObject({ above: field.between(0, 1e6), into: field.name })),
  stringiness: share,
  flammability: share,
  food: share,
  fizz: v.optional(field.between(0, 2.5)),
  sparksFizz: share,
  motley: share,
  sparkle: share,
  holes: share,
  gloss: share,
  clarity: share,
  graininess: share,
};

/** The properties that cannot be tuned, and those that are booleans. */
const FIXED = ['id', 'form', 'solutes', 'smell', 'cooks', 'mixes', 'crushes'];
const FLAGS = ['takesColour', 'harmless', 'badForPets', 'ridesWater', 'isSoil'];

/** A material, with what the paper works out from it once. */
export interface MaterialEntry {
  /** `row` is the material as its plugin gave it. `material` is this page's own copy, with any tuning. */
  readonly row: Material;
  readonly material: Material;
  /** What a cell³ of it puts into water, in the order of `SOLUTES`. */
  readonly solutes: Float64Array;
  /** A bit for each of those that is not 0. */
  soluteBits: number;
  traces: Traces;
  /** Its place in the page's palette, or 0 while it has none. */
  place: number;
}

function bitsOf(solutes: Float64Array): number {
  return solutes.reduce((bits, amount, k) => (amount > 0 ? bits | (1 << k) : bits), 0);
}

function createEntry(row: Material): MaterialEntry {
  const solutes = Float64Array.from(SOLUTES, (solute) => soluteIn(row, solute));
  const material = withAllProperties(row);
  return { row, material, solutes, soluteBits: bitsOf(solutes), traces: tracesOf(row), place: 0 };
}

/** Checks only the paper's own properties. A plugin that adds a property checks it itself. */
function checkRow(material: Material): void {
  const ours = Object.entries(material).filter(([key]) => key in MATERIAL_FIELDS);
  parseFields(MATERIAL_FIELDS, Object.fromEntries(ours));
}

/** What stands in for a material whose plugin is not loaded: it stays where it is and does nothing. */
const INERT = createEntry({ id: '', form: 'goop', colour: '#b9b2a6' });
/** A layer holds a material in one byte. */
const PALETTE_SIZE = 256;

/** The table of materials, and the page's own numbering of those that it has used. */
export class Palette implements Materials {
  /** Linear red, green and blue for each place. */
  readonly colours: number[][] = [];
  readonly used: Material[] = [];
  /** For each place, its entry's `soluteBits`, and whether it `mixes` or `ridesWater`. They spare a loop over cells the entries. */
  readonly soluteBits: Uint8Array = new Uint8Array(PALETTE_SIZE);
  readonly mixes: Uint8Array = new Uint8Array(PALETTE_SIZE);
  readonly ridesWater: Uint8Array = new Uint8Array(PALETTE_SIZE);
  private readonly registry = new Registry<Material>('material');
  private readonly entries = new Map<string, MaterialEntry>();
  private readonly placed: MaterialEntry[] = [];

  constructor(private readonly context: PaperContext) {
    this.refresh();
    context.on(context.hooks.restored, () => this.refresh());
  }

  add(material: Material): void {
    within(`material '${material.id}'`, () => checkRow(material));
    const entry = createEntry(material);
    this.registry.add(entry.material);
    this.entries.set(material.id, entry);
  }

  get(id: string, place?: string): Material {
    return this.registry.get(id, place);
  }

  list(): Material[] {
    return this.registry.list();
  }

  at(index: number): Material {
    return this.entryAt(index).material;
  }

  entryAt(index: number): MaterialEntry {
    return this.placed[index & PLACE_BITS] ?? INERT;
  }

  /** The goop that a material mixes into, if it has a recipe and that goop is loaded. */
  productOf({ mixes }: Material): Material | undefined {
    const product = mixes && this.entries.get(mixes.into)?.material;
    return product?.form === 'goop' ? product : undefined;
  }

  entryOf(id: string): MaterialEntry {
    return this.entries.get(id) ?? this.entryOf(this.get(id).id);
  }

  /** A material's place. It gets one when the page first uses it, so load order plays no part. */
  placeOf(material: Material): number {
    const entry = this.entryOf(material.id);
    if (entry.place > 0) return entry.place;
    const { palette } = this.context.state;
    if (palette.length === PALETTE_SIZE)
      throw new InputError(`a page can hold only ${PALETTE_SIZE - 1} materials`);
    this.fill(palette.push(material.id) - 1);
    return entry.place;
  }

  checkTuning(id: string, tuning: Tuning): void {
    const { row, material } = this.entryOf(this.get(id, 'material').id);
    const known = Object.keys(material).filter((key) => !FIXED.includes(key));
    within('set', () => {
      for (const [key, value] of Object.entries(tuning)) {
        if (!known.includes(key)) throw new InputError(noSuch('tunable property', key, known));
        const type = typeof (row[key as keyof Material] ?? (FLAGS.includes(key) ? false : 0));
        if (typeof value !== type) throw new InputError(`expected a ${type}`, key);
      }
      checkRow({ ...row, ...tuning });
    });
  }

  tune(id: string, tuning: Tuning): void {
    const { state } = this.context;
    const { id: name } = this.get(id);
    state.tuned = { ...state.tuned, [name]: { ...state.tuned?.[name], ...tuning } };
    this.refresh();
  }

  private refresh(): void {
    this.used.length = 0;
    for (const entry of this.entries.values()) {
      const { row, material, solutes } = entry;
      Object.assign(material, withAllProperties(row), this.context.state.tuned?.[row.id]);
      solutes.set(SOLUTES.map((solute) => soluteIn(material, solute)));
      entry.soluteBits = bitsOf(solutes);
      entry.traces = tracesOf(material);
      entry.place = 0;
    }
    for (let place = 0; place < PALETTE_SIZE; place++) this.fill(place);
  }

  private fill(place: number): void {
    const entry = this.entries.get(this.context.state.palette[place]) ?? INERT;
    const { material } = entry;
    if (entry !== INERT) entry.place = place;
    this.placed[place] = entry;
    if (place < this.context.state.palette.length) this.used[place] = material;
    this.colours[place] = toLinear(material.colour);
    this.soluteBits[place] = entry.soluteBits;
    this.mixes[place] = material.mixes ? 1 : 0;
    this.ridesWater[place] = material.ridesWater ? 1 : 0;

    const row = this.context.scratch.properties.subarray(K.PROPERTY_COLUMNS * place);
    row[K.RUNNINESS] = material.runniness ?? 0;
    row[K.STIFFNESS] = (material.stiffness ?? 0) * ONE;
    row[K.BEAD] = Math.max(1, (material.bead ?? 0) * ONE);
    row[K.GLOSS] = material.gloss ?? 0;
    row[K.CLARITY] = material.clarity ?? 0;
    row[K.HOLES] = material.holes ?? 0;
    row[K.ICINESS] = material.iciness ?? 0;
    row[K.MELTS] = material.meltsAt === undefined ? 0 : 1;
    row[K.GLUES] = material.glues ? 1 : 0;
    row.set([material.graininess ?? 0, material.motley ?? 0, material.sparkle ?? 0], K.GRAININESS);
    row.set(this.colours[place], K.COLOUR);
  }
}
