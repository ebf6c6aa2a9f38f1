import type { DrawList } from '@splodge/kernel';
import type { Bit, Stickers } from '@splodge/plugin-bits';
import { bandAt } from './figures';
import { type CutOut, placingOf } from './lying';
import type { Pile } from './pile';

/** Keeps the stickers that are stuck to a cut-out in their places on it. */
export class Riders {
  constructor(
    private readonly pile: Pile,
    private readonly bits: Stickers | undefined,
  ) {}

  /** A new piece takes every sticker whose middle is on it. */
  board(cutOut: CutOut): void {
    for (const bit of this.bits?.all() ?? [])
      if (bit.glue > 0 && !bit.isWorn && this.pile.at(bit.x, bit.y) === cutOut) this.seat(bit);
  }

  step(): void {
    const { pile, bits } = this;
    if (!bits || pile.all.length === 0) return;
    // One that a finger holds belongs to whatever it is over when it is let go.
    for (const bit of bits.all()) if (bit.holder) this.seat(bit);
    for (const cutOut of pile.all) {
      const { data } = cutOut;
      if (data.riders.length === 0) continue;
      const placing = placingOf(cutOut);
      data.riders = data.riders.filter((rider) => {
        const bit = bits.all().find(({ id }) => id === rider.id);
        if (!bit || bit.holder) return bit !== undefined;
        if (bit.glue > 0)
          Object.assign(bit, placing.toPage(rider.x, rider.y), {
            angle: cutOut.angle + rider.angle,
          });
        return bit.glue > 0;
      });
    }
  }

  /** A stuck sticker is drawn with the sheet, where the piece would hide it. */
  show({ z, data }: CutOut, list: DrawList): void {
    for (const rider of data.riders) {
      const bit = this.bits?.all().find(({ id }) => id === rider.id);
      if (bit && !bit.holder) this.bits?.showOver(list, bit, bandAt(z));
    }
  }

  private seat({ id, x, y, angle }: Bit): void {
    for (const { data } of this.pile.all)
      data.riders = data.riders.filter((rider) => rider.id !== id);
    const under = this.pile.at(x, y);
    under?.data.riders.push({ id, ...placingOf(under).toTexel(x, y), angle: angle - under.angle });
  }
}
