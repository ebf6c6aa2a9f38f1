import type { Outline } from '@splodge/math';
import type { Snail } from './mind';

/** Covers all that view/draw.ts draws. Cells are measured from the art. */
export function outlineSnail({ mind }: Snail, outline: Outline): void {
  const { out, bend, tailBend } = mind;
  outline.add(15.5, -out);
  if (out === 0) return;
  // Its tail and its neck swing to the inside of a turn.
  outline.add(8, 0, 0, -20 * out, 220 * tailBend * out);
  outline.add(16, 0, 0, 19 * out, 90 * bend * out);
}
