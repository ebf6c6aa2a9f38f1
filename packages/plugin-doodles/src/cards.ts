import type { Context } from '@splodge/kernel';
import type { DoodlesEvent } from './events';
import { KIND } from './mind';

/** The card of the book that each of these events earns. */
export const CARDS = { woke: 'doodles-wake', greeted: 'doodles-greet' } as const;

export function awardCards(context: Context): void {
  for (const event of Object.keys(CARDS) as (keyof typeof CARDS)[]) {
    context.onEvent<DoodlesEvent>(event, ({ kind }) => {
      if (kind === KIND) context.emit('discovered', CARDS[event], 'discovery');
    });
  }
}
