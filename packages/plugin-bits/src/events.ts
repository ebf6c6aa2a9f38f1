/** How a piece of confetti or a sticker goes. */
export type BitsEvent = 'left' | 'burnt' | 'rubbed-out';
