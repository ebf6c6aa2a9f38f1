import { isOnPage, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, distanceToSegment, hypot } from '@splodge/math';
import type { Band, Uptake } from '../api';
import type { Doors } from '../loads/doors';
import { createLoad, type Load, transfer } from '../loads/load';
import type { Cells } from './cells';

/** A smaller disc could fall between the middles of cells. */
const SMALLEST = 0.5;

/** How much of a cell a disc covers, when the cell's middle is this far from the disc's. */
export function coverage(distance: number, radius: number): number {
  return clamp(Math.max(radius, SMALLEST) + 0.5 - distance, 0, 1);
}

/** Putting down and picking up over many cells at once. */
export class Discs {
  private readonly parcel = createLoad();

  constructor(
    private readonly cells: Cells,
    private readonly doors: Doors,
  ) {}

  print(x: number, y: number, radius: number, load: Load, share: number, at = 0): void {
    const { parcel } = this;
    transfer(load, parcel, share, at);
    const reach = radius + 1;
    let left = 0;
    // The first pass adds up the disc, so that the second can hand each cell its part of what is left.
    for (let pass = 0; pass < 2; pass++) {
      for (let row = Math.floor(y - reach); row < y + reach; row++) {
        for (let column = Math.floor(x - reach); column < x + reach; column++) {
          const weight = Math.round(
            1024 * coverage(hypot(column + 0.5 - x, row + 0.5 - y), radius),
          );
          if (pass === 1 && weight > 0) {
            if (isOnPage(column, row))
              this.cells.give(row * PAGE_WIDTH + column, parcel, weight / left);
            else this.doors.discard(parcel, 'edge', weight / left);
          }
          left += pass === 0 ? weight : -weight;
        }
      }
    }
  }

  pickUp(x: number, y: number, radius: number, load: Load, uptake: Uptake, at = 0): void {
    const reach = radius + 1;
    for (
      let row = Math.max(0, Math.floor(y - reach));
      row < Math.min(PAGE_HEIGHT, y + reach);
      row++
    ) {
      for (
        let column = Math.max(0, Math.floor(x - reach));
        column < Math.min(PAGE_WIDTH, x + reach);
        column++
      ) {
        const weight = coverage(hypot(column + 0.5 - x, row + 0.5 - y), radius);
        if (weight > 0) this.cells.take(row * PAGE_WIDTH + column, load, uptake, at, weight);
      }
    }
  }

  spread({ material, from, to = from, radius, depth, colour }: Band, door: string): void {
    const reach = radius + 1;
    const left = Math.max(0, Math.floor(Math.min(from[0], to[0]) - reach));
    const right = Math.min(PAGE_WIDTH, Math.max(from[0], to[0]) + reach);
    const top = Math.max(0, Math.floor(Math.min(from[1], to[1]) - reach));
    const bottom = Math.min(PAGE_HEIGHT, Math.max(from[1], to[1]) + reach);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const weight = coverage(
          distanceToSegment(column + 0.5, row + 0.5, from[0], from[1], to[0], to[1]),
          radius,
        );
        if (weight === 0) continue;
        this.doors.make(this.parcel, door, material, depth * weight, colour);
        this.cells.give(row * PAGE_WIDTH + column, this.parcel, 1);
      }
    }
  }
}
