// Read by the WASM kernels and by their twins, so it holds nothing but plain constants.
// Depths are in units of 1/65536 cell. Rates are tuned against the tests of each effect, and by eye.

export const ROW = 512;
export const UNIT = 65536.0;

/** Where each array's pointer is in the table. The first 25 are in the order of a load's slots. */
export const WATER = 0;
export const WASH = 1;
export const SOAP = 6;
export const GOOP = 13;
export const SET = 19;
export const FILM = 20;
export const DUST = 21;
export const GOOP_MATERIAL = 22;
export const FILM_MATERIAL = 23;
export const DUST_MATERIAL = 24;
export const SETTLED = 25;
export const DRIED = 30;
export const SOAKED = 35;
export const GRAIN = 36;
export const DENT = 37;
export const FLOW_X = 38;
export const FLOW_Y = 39;
export const PUSH_X = 40;
export const PUSH_Y = 41;
export const DRYING = 42;
export const SHARES = 43;
export const FROM_ABOVE = 44;
export const PROPERTIES = 45;
export const ACTIVE = 46;
export const TABLE_SIZE = 47;

/** Where the four rows of shares start. Each has room for a row of the page and a margin. */
export const EAST = 4;
export const WEST = 524;
export const SOUTH = 1044;
export const NORTH = 1564;
export const SHARES_SIZE = 2084;

/** Bits of a tile's `awake` byte. Ageing is drying for water and setting for goop. */
export const AGEING = 1;
export const MOVING = 2;
export const AT_LEFT = 4;
export const AT_RIGHT = 8;
export const AT_TOP = 16;
export const AT_BOTTOM = 32;

/** Bits of a tile's `active` byte, within one pass. */
export const IN_PASS = 1;
export const HAS_MOVED = 2;

/** Flow: the flux that a difference in level adds in a step. Stable below 0.25. */
export const LEVELLING = 0.16;
/** Water this deep keeps half its flux from step to step; deeper water keeps more, up to a limit. */
export const DRAG_DEPTH = 0.14 * UNIT;
export const MOST_MOMENTUM = 0.92;
/** The most that crosses one edge in a step, as a share of a cell's water, on a level page. */
export const MOST_FLOW = 0.17;
/** How much of that a slope, and a local push, can move from one way to the other. */
export const SLOPE_SHIFT = 0.1;
export const GUST_SHIFT = 0.07;
/** The share that two deep cells swap in a step, and the depth at which it has fallen to half. */
export const MIXING = 0.045;
export const MIXING_DEPTH = 0.12 * UNIT;
/** How far the paper's peaks stand above its hollows, and how deep the deepest dent is. */
export const TOOTH = 0.012 * UNIT;
export const DENT_DEPTH = (0.6 * UNIT) / 255.0;
/** How deep water must stand to run onto dry paper, and onto soaked paper. */
export const HOLD_DRY = 0.95 * UNIT;
export const HOLD_DAMP = 0.085 * UNIT;
/** How unevenly dry paper holds, from its hollows to its peaks. Damp paper is as uneven as its grain. */
export const UNEVENNESS = 0.22;
/** How much less a dry cell holds for each wet cell near it, beyond the ten of a straight shore. This keeps a puddle round. */
export const TENSION = 0.045;
/** Soap presses on dry paper as this many times its volume of water would, up to a limit for each depth. */
export const SOAP_WETTING = 40.0;
export const MOST_WETTING = 2.0;
/** How much a slope helps water onto dry paper. */
export const LEAN = 24.0;
/** Only the slope beyond this helps, so that the cockle does not give a puddle corners. */
export const LEAST_LEAN = 0.02;

/** Soaking and drying happen once in this many steps, and the rates below are for one such turn. */
export const SOAK_PERIOD = 4;
export const CAPACITY = 0.1 * UNIT;
export const SOAK_SHARE = 0.1;
export const EVAPORATION = 0.0011 * UNIT;
export const DAMP_EVAPORATION = 0.00055 * UNIT;
/** How much faster water dries, and pigment settles, for each dry neighbour. This makes the dark rim. */
export const RIM_DRYING = 0.75;
export const RIM_SETTLING = 0.05;
/** The share of pigment that settles out of the thinnest water, and the depth that halves it. */
export const SETTLING = 0.045;
export const SETTLING_DEPTH = 0.15 * UNIT;
/** How much more settles in a hollow, and less on a peak. */
export const GRANULATION = 0.045;
/** The share of damp pigment that deep water lifts, and the depth that halves it. */
export const LIFTING = 0.07;
export const LIFTING_DEPTH = 0.2 * UNIT;

/** Creep: the flux of the runniest goop for a difference in level. Stable below 0.25. */
export const CREEP = 0.2;
/** The slope at which goop meets bare paper. */
export const EDGE_SLOPE = 0.8;
/** A smaller flux counts as none, so that goop comes to rest. */
export const LEAST_CREEP = 12.0;
/** Goop heaps are drawn taller than life, so a slope has to count for more. */
export const GOOP_LEAN = 4.0;
/** On water a film holds together this much less. */
export const AFLOAT = 0.2;
/** A film rides on water as if the water were at least this deep. */
export const RAFT_DEPTH = 0.3 * UNIT;
export const MOST_CREEP = 0.24;
/** A cell takes the material of a neighbour that flows in and is three times as deep. */
export const OVERRUN = 1.0 / 3.0;

/** Ploughing: a foot's underside starts to rise this far inside its outline, at this slope. */
export const BEVEL = 1.2;
export const WALL = 0.85 * UNIT;
/** How much goop is pushed the way the foot goes, beside being pushed outward. */
export const FORWARD = 0.55;
export const MOST_PLOUGHED = 0.95;
/** Less than this in the way counts as nothing, so that a resting foot lets the page sleep. */
export const LEAST_PLOUGHED = 0.01 * UNIT;
