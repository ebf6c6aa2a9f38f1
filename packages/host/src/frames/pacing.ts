import { PAGE_WIDTH, type Picture, TILE, type World } from '@splodge/kernel';

/** Cells from a finger, along each axis, within which a tile's middle never waits. */
const AT_HAND = 28;

/** Holds back the tiles of a picture that were sent too lately. A first change is never held. */
export class Pacing {
  /** Whether any tile is held back. */
  isOwing = false;
  private readonly owed: Uint8Array;
  private readonly sentAt: Float64Array;
  private lastStep = 0;

  constructor(
    private readonly world: World,
    private readonly picture: Picture,
  ) {
    this.owed = new Uint8Array((picture.width / TILE) * (picture.height / TILE));
    this.sentAt = new Float64Array(this.owed.length).fill(Number.NEGATIVE_INFINITY);
  }

  /** Lets every tile through the next time. */
  hurry(): void {
    this.sentAt.fill(Number.NEGATIVE_INFINITY);
  }

  /** Takes the flags of the tiles that have changed, and leaves those of the tiles to send now. `pace` is in steps. */
  filter(changed: Uint8Array, pace: number): void {
    const { owed, sentAt } = this;
    const { steps } = this.world;
    // A paused world's tiles would wait for ever.
    if (steps === this.lastStep) this.hurry();
    this.lastStep = steps;
    if (pace === 0 && !this.isOwing) return;
    this.isOwing = false;
    for (let tile = 0; tile < changed.length; tile++) {
      if (!(changed[tile] | owed[tile])) continue;
      const isDue = steps - sentAt[tile] >= pace || this.isAtHand(tile);
      changed[tile] = isDue ? 1 : 0;
      owed[tile] = isDue ? 0 : 1;
      if (isDue) sentAt[tile] = steps;
      else this.isOwing = true;
    }
  }

  private isAtHand(tile: number): boolean {
    const across = this.picture.width / TILE;
    const x = ((tile % across) + 0.5) * (PAGE_WIDTH / across);
    const y = (Math.floor(tile / across) + 0.5) * (PAGE_WIDTH / across);
    return this.world.gestures.some(
      (finger) => Math.abs(finger.x - x) < AT_HAND && Math.abs(finger.y - y) < AT_HAND,
    );
  }
}
