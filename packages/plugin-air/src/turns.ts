/** The air is worked out once in so many steps, for all of them: usually, and where nobody could tell it from less. */
export const TURN = { usual: 2, slow: 4 } as const;
