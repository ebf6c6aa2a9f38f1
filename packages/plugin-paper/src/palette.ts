import { field, InputError, parseFields, Registry, within } from '@splodge/kernel';
import * as v from 'valibot';
import type { Materials } from './api';
import { ONE, SOLUTES } from './load';
import type { Material } from './material';
import { toLinear } from './pigment';
import type { PaperContext } from './state';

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
  stringiness: share,
  flammability: share,
  food: share,
  fizz: share,
  sparksFizz: share,
  motley: share,
  sparkle: share,
  holes: share,
  gloss: share,
  clarity: share,
  graininess: share,
};

/** What stands in for a material whose plugin is not loaded: it stays where it is and does nothing. */
const INERT: Material = { id: '', form: 'goop', colour: '#b9b2a6' };
/** A layer holds a material in one byte. */
const PALETTE_SIZE = 256;

/** The table of materials, and the page's own numbering of those that it has used. */
export class Palette implements Materials {
  /** Linear red, green and blue for each place. */
  readonly colours: number[][] = [];
  private readonly registry = new Registry<Material>('material');
  private readonly placed: Material[] = [];

  constructor(private readonly context: PaperContext) {
    this.refresh();
    context.on(context.hooks.restored, () => this.refresh());
  }

  add(material: Material): void {
    // Properties that other plugins have added are theirs to check.
    const ours = Object.entries(material).filter(([key]) => key in MATERIAL_FIELDS);
    within(`material '${material.id}'`, () =>
      parseFields(MATERIAL_FIELDS, Object.fromEntries(ours)),
    );
    this.registry.add(material);
  }

  get(id: string, place?: string): Material {
    return this.registry.get(id, place);
  }

  list(): Material[] {
    return this.registry.list();
  }

  at(index: number): Material {
    return this.placed[index] ?? INERT;
  }

  /** A material's place. It gets one when the page first uses it, so load order plays no part. */
  placeOf(material: Material): number {
    const { palette } = this.context.state;
    if (!palette.includes(material.id)) {
      if (palette.length === PALETTE_SIZE)
        throw new InputError(`a page can hold only ${PALETTE_SIZE - 1} materials`);
      this.fill(palette.push(material.id) - 1);
    }
    return palette.indexOf(material.id);
  }

  private refresh(): void {
    for (let place = 0; place < PALETTE_SIZE; place++) this.fill(place);
  }

  private fill(place: number): void {
    const material = this.registry.find(this.context.state.palette[place]) ?? INERT;
    const { runniness = 0, stiffness = 0, bead = 0 } = material;
    this.placed[place] = material;
    this.colours[place] = toLinear(material.colour);
    this.context.scratch.properties.set(
      [runniness, stiffness * ONE, Math.max(1, bead * ONE)],
      4 * place,
    );
  }
}
