import type { Point } from '@splodge/host';

/** m/s². */
const ONE_G = 9.81;
/** With less than this much of a g through the glass, the device is too upright to tell its sign. */
const TELLING = 0.3;

/** A motion sensor's reading in m/s²: x to the device's right, y to its top, z out of the glass. */
export interface Reading {
  readonly x: number | null;
  readonly y: number | null;
  readonly z: number | null;
}

/**
 * Works out which way is downhill on the screen. By the standard a device at rest feels a push
 * upward, and iOS reports the opposite. No browser says which it does, so the sign is read from z.
 */
export class Gravity {
  /** Whether the glass faces the sky. It is taken to, unless the orientation sensor says otherwise. */
  isFaceUp = true;
  private sign = 0;

  /** In g, with y down the screen. `degrees` is how far the device is turned anticlockwise. */
  downhill({ x, y, z }: Reading, degrees: number): Point | undefined {
    if (x === null || y === null || z === null) return undefined;
    if (Math.abs(z) > TELLING * ONE_G) this.sign = z > 0 === this.isFaceUp ? 1 : -1;
    if (this.sign === 0) return undefined;
    const right = (-this.sign * x) / ONE_G;
    const up = (-this.sign * y) / ONE_G;
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    return { x: right * cos - up * sin, y: -(right * sin + up * cos) };
  }
}
