import type { Pose } from '@splodge/kernel';
import type { Vec3 } from '@splodge/math';
import type { ContainerField } from '../figures';
import { SLANT } from '../sight';

/** Lying, it is shown this share of the way down, so that a child still sees into its mouth. */
const SHOWN_LEAN = 0.8;

/** How a container is turned, as the eye sees it: x right, y down the page and z towards the eye. */
export interface Attitude {
  readonly axis: Vec3;
  readonly handle: Vec3;
  /** The way up, in its own frame. */
  readonly up: Vec3;
}

export function attitudeOf(
  { lean, heading, twist }: Pose<ContainerField>,
  shiver: number,
): Attitude {
  const shown = SHOWN_LEAN * lean;
  const slant = Math.asin(SLANT) * Math.cos(lean);
  // As it goes down it rolls until its handle lies on the paper.
  const aside = Math.atan2(Math.sin(twist), Math.cos(twist));
  const turn = aside + ((aside < 0 ? -1 : 1) * (Math.PI / 2) - aside) * Math.sin(lean) ** 4;

  const seen = (ahead: number, across: number, along: number): Vec3 => {
    const forward = ahead * Math.cos(shown) + along * Math.sin(shown);
    const z = along * Math.cos(shown) - ahead * Math.sin(shown);
    const x = forward * Math.cos(heading) - across * Math.sin(heading);
    const flat = forward * Math.sin(heading) + across * Math.cos(heading);
    const y = flat * Math.cos(slant) - z * Math.sin(slant);
    return {
      x: x * Math.cos(shiver) - y * Math.sin(shiver),
      y: x * Math.sin(shiver) + y * Math.cos(shiver),
      z: flat * Math.sin(slant) + z * Math.cos(slant),
    };
  };
  return {
    axis: seen(0, 0, 1),
    handle: seen(Math.cos(turn), Math.sin(turn), 0),
    up: {
      x: -Math.sin(lean) * Math.cos(turn),
      y: Math.sin(lean) * Math.sin(turn),
      z: Math.cos(lean),
    },
  };
}
