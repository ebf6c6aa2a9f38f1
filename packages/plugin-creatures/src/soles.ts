import type { Context } from '@splodge/kernel';
import type { Feet, FeetSpec, Footfall, Paws, paws } from '@splodge/plugin-paws';
import type { Animal } from './animal';

export interface Shod {
  /** What its feet and coat carry, once it has trodden or been splashed. */
  soles: Feet | null;
}

/** One species' feet and coats. With no `paws` loaded they carry nothing, and nothing is sticky. */
export class Soles {
  private readonly paws: Paws | undefined;

  constructor(
    context: Context,
    private readonly spec: FeetSpec,
  ) {
    this.paws = context.optional<typeof paws>('paws');
  }

  /** One footfall. Returns false if there is no `paws` to make its press. */
  tread({ mind }: Animal<Shod>, foot: number, fall: Footfall): boolean {
    if (!this.paws) return false;
    mind.soles ??= this.paws.create(this.spec);
    this.paws.step(mind.soles, foot, fall);
    return true;
  }

  /** What it carries, for its species' `coat.feet`. */
  feetOf({ mind }: Animal<Shod>, isNeeded: boolean): Feet | undefined {
    if (isNeeded) mind.soles ??= this.paws?.create(this.spec) ?? null;
    return mind.soles ?? undefined;
  }

  shake(animal: Animal<Shod>, share: number): void {
    const { soles } = animal.mind;
    if (soles && this.paws && this.paws.mess(soles) > 0) this.paws.shake(soles, animal, share);
  }

  /** The share of its speed that it keeps where it stands. */
  pace({ x, y }: Animal): number {
    return this.paws?.pace(x, y, this.spec.radius) ?? 1;
  }

  /** How a foot, or after the feet a spot of the coat, looks: 0xaarrggbb. */
  colourOf({ mind }: Animal<Shod>, part: number): number {
    return mind.soles && this.paws ? this.paws.colourOf(mind.soles, part) : 0;
  }
}
