/** What the main thread does for the busy page, a frame at a time. */
export interface Easel {
  /** Takes in a frame, plays its sounds and draws it. */
  frame(): Promise<void>;
  yardstick(): Promise<void>;
  /** Since it was last asked: tiles that frames brought, and tiles that went to the GPU. */
  takeTiles(): { changed: number; uploaded: number };
}

declare global {
  var easel: Promise<Easel>;
}
