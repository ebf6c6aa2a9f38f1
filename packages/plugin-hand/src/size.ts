import { pow, smoothstep } from '@splodge/math';

/** From this place on the size slider up, the whole palm touches. */
const PALM_SIZE = 0.4;
/** Cells. */
const FINGERTIP_RADIUS = 1.65;
export const PALM_RADIUS = 10.12;
const LARGEST_RADIUS = 22;

/** From 0 when only the fingertip touches to 1 for the flat palm. */
export function flatness(size: number): number {
  return smoothstep(size / PALM_SIZE);
}

/** 1.65 + 8.47·smoothstep(s/0.4) up to 0.4, and 10.12 + 11.88·((s − 0.4)/0.6)^1.1 above. */
export function handRadius(size: number): number {
  if (size <= PALM_SIZE)
    return FINGERTIP_RADIUS + (PALM_RADIUS - FINGERTIP_RADIUS) * flatness(size);
  const beyond = (size - PALM_SIZE) / (1 - PALM_SIZE);
  return PALM_RADIUS + (LARGEST_RADIUS - PALM_RADIUS) * pow(beyond, 1.1);
}

/** How big a moving hand looks: 12 for the usual one, pointing or flat. */
export function motionSize(radius: number): number {
  return 12 * Math.max(1, radius / PALM_RADIUS);
}
