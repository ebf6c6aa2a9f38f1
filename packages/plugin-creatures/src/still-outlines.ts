import { Outline } from '@splodge/math';
import type { Animal } from './animal';
import type { Herd } from './herd';

/** An outline is slow to work out, and a shower of drops asks for it hundreds of times while no animal moves. */
export class StillOutlines {
  private readonly known = new WeakMap<Animal, { spell: number; outline: Outline }>();
  private spell = 0;
  private isHeld = false;

  constructor(private readonly herd: Herd) {}

  /** No animal moves from now until `letGo`, which must come within the same step. */
  hold(): void {
    this.spell++;
    this.isHeld = true;
  }

  letGo(): void {
    this.isHeld = false;
  }

  of(animal: Animal): Outline {
    if (!this.isHeld) return this.herd.outlineOf(animal);
    const known = this.known.get(animal) ?? { spell: 0, outline: new Outline() };
    if (known.spell !== this.spell) {
      known.spell = this.spell;
      this.herd.outlineOf(animal, known.outline);
      this.known.set(animal, known);
    }
    return known.outline;
  }
}
