import type { Attachments } from '../page/snapshot';

/**
 * A page's film is its attachments `film/0.jpg`, `film/1.jpg` and so on, numbered by when they were
 * taken. Thinning drops every other one, so the numbers also say how far apart they now are.
 */
const STILL = /^film\/(0|[1-9]\d{0,8})\.jpg$/;

export const MOST_STILLS = 96;
export const MOST_FILM_BYTES = 2_000_000;
/** Ten minutes between stills. A file may claim more, and would then never be filmed again. */
const WIDEST_STRIDE = 1200;

const nameOf = (take: number): string => `film/${take}.jpg`;

function takesOf(attachments: Attachments): number[] {
  return Object.keys(attachments)
    .flatMap((name) => STILL.exec(name)?.[1] ?? [])
    .map(Number)
    .sort((a, b) => a - b);
}

/** JPEGs, oldest first. */
export function stillsOf(attachments: Attachments): Uint8Array[] {
  return takesOf(attachments).map((take) => attachments[nameOf(take)]);
}

/** How many of the first gaps now lie between two stills. */
export function strideOf(attachments: Attachments): number {
  const [first, second] = takesOf(attachments);
  return second === undefined ? 1 : Math.min(second - first, WIDEST_STRIDE);
}

/** Within the limits, and still evenly spread from the start. */
export function thinned(attachments: Attachments): Attachments {
  const takes = takesOf(attachments);
  const bytes = stillsOf(attachments).reduce((sum, still) => sum + still.length, 0);
  if (takes.length <= MOST_STILLS && bytes <= MOST_FILM_BYTES) return attachments;
  const kept = { ...attachments };
  for (const [at, take] of takes.entries()) {
    if (at % 2 === 1 || takes.length === 1) delete kept[nameOf(take)];
  }
  return thinned(kept);
}

export function withStill(attachments: Attachments, jpeg: Uint8Array): Attachments {
  const last = takesOf(attachments).at(-1);
  const take = last === undefined ? 0 : last + strideOf(attachments);
  return thinned({ ...attachments, [nameOf(take)]: jpeg });
}
