import type { PointerHolding } from '@splodge/host';
import type { ThingReport } from '@splodge/kernel';
import type { ShelfItem } from '@splodge/view';

/**
 * The tool that carries a thing off the page, whatever is in hand: its own or, for a thing that no shelf
 * offers and that can be held, the Hand. Any other would leave a mark.
 */
export function carrierOf(
  thing: ThingReport,
  items: readonly ShelfItem[],
): PointerHolding | undefined {
  const own = items.find(({ tool }) => tool === thing.kind);
  if (own)
    return own.draggable ? { tool: own.tool, ...(own.with && { with: own.with }) } : undefined;
  const hand = items.find(({ takesPalm }) => takesPalm);
  return hand && 'held' in thing ? { tool: hand.tool } : undefined;
}
