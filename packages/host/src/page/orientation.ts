import type { Attachments } from './snapshot';

/** The attachment holds a JSON number: the strokes made in an upright window, less those made in a wide one. */
const TALLY = 'upright.json';

function tallyOf(attachments: Attachments): number {
  return Number(new TextDecoder().decode(attachments[TALLY]?.subarray(0, 20))) || 0;
}

export function withStroke(attachments: Attachments, isTurned: boolean): Attachments {
  const tally = tallyOf(attachments) + (isTurned ? 1 : -1);
  return { ...attachments, [TALLY]: new TextEncoder().encode(String(tally)) };
}

/** Whether most of it was made with the page turned, or undefined if there is no telling. */
export function wasTurned(attachments: Attachments): boolean | undefined {
  const tally = tallyOf(attachments);
  return tally === 0 ? undefined : tally > 0;
}
