/** A vertex is x and y in cells, u and v, a tint with its alpha, and which of its run's textures it samples. */
export const VERTEX_WORDS = 6;
/** Textures that one draw can read. */
export const SLOTS = 8;
