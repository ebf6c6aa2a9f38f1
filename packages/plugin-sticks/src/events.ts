/** What happens to a toothpick or a candle. */
export type SticksEvent = 'snapped' | 'lit' | 'blown-out' | 'snuffed' | 'doused' | 'burnt-down';
