import { createLoad, type Paper } from '@splodge/plugin-paper';

/** Cells of soaked-in water, a fifth of what paper can hold, that are enough to stop a flame. */
const DAMP = 0.02;
/** Cells of goop or dust that hide the paper from a flame, and of a film that feeds one. */
const COVERED = 0.15;
const SOAKING = 0.02;
/** Paper that is scorched this far has nothing left to burn. */
const SPENT = 0.75;
/** Bare paper's flammability. What is much less flammable than this does not carry a flame. */
export const PAPER_FLAMMABILITY = 0.4;
const LEAST_FLAMMABILITY = 0.15;
const MOUTHFUL = { water: 0, goop: 0.3, dust: 0.3, colour: 0 } as const;

/** What there is to burn on each cell. */
export class Fuel {
  private readonly ash = createLoad();

  constructor(private readonly paper: Paper) {}

  isWet(cell: number): boolean {
    return this.paper.waterAt(cell) > 0 || this.paper.soakedAt(cell) > DAMP;
  }

  /** The flammability of whatever is uppermost, or 0 if it would smother a flame. */
  flammability(cell: number): number {
    if (this.paper.solidAt(cell)) return 0;
    if (this.paper.isBareAt(cell)) return PAPER_FLAMMABILITY;
    if (this.isWet(cell)) return 0;
    const own = this.covering(cell) ?? PAPER_FLAMMABILITY;
    return own < LEAST_FLAMMABILITY ? 0 : own;
  }

  /** Charred paper is done, unless something has been put on it. */
  isSpent(cell: number): boolean {
    return this.paper.scorchAt(cell) >= SPENT && this.covering(cell) === undefined;
  }

  /** Burns away two turns' worth of what covers a cell, or else all of it. */
  consume(cell: number, isLast: boolean): void {
    const { paper, ash } = this;
    for (let bites = isLast ? 60 : 2; bites > 0 && this.covering(cell); bites--) {
      paper.melt(cell, paper.depthAt(cell));
      paper.take(cell, ash, MOUTHFUL);
      paper.discard(ash, 'burning');
    }
  }

  private covering(cell: number): number | undefined {
    const { paper } = this;
    if (paper.isBareAt(cell)) return undefined;
    const material =
      paper.materialAt(cell, 'dust', COVERED) ??
      paper.materialAt(cell, 'goop', COVERED) ??
      paper.materialAt(cell, 'film', SOAKING);
    return material && (material.flammability ?? 0);
  }
}
