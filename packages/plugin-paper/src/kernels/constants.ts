// Read by the WASM kernels and by their twins, so it holds nothing but plain constants.
// Depths are in units of 1/65536 cell. Rates are tuned against the tests of each effect, and by eye.
import { PAGE_HEIGHT, PAGE_WIDTH, PAGE_WIDTH_BITS, TILES_ACROSS } from '@splodge/kernel';

/** The step from a cell to the one below it, that step as a shift, and the number of rows. */
export const ROW = PAGE_WIDTH;
export const ROW_BITS = PAGE_WIDTH_BITS;
export const ROWS = PAGE_HEIGHT;
export const UNIT = 65536.0;

/** Where each array's pointer is in the table. The first 25 are in the order of a load's slots. */
export const WATER = 0;
export const WASH = 1;
export const SOAP = 6;
export const GOOP = 13;
export const TINT = 14;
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
export const RUBBED = 40;
export const TRACES = 41;
export const WAX = 42;
export const LIQUID = 43;
export const PUSH_X = 44;
export const PUSH_Y = 45;
export const DRYING = 46;
export const SHARES = 47;
export const OWED = 48;
export const IS_OWED = 49;
export const PROPERTIES = 50;
export const ACTIVE = 51;
export const HOLDS = 52;
export const PARAMS = 53;
export const TEMP = 54;
export const TEXELS = 55;
export const LEAST_CREEPS = 56;
export const BEFORE = 57;
export const DRAWN = 58;
export const LISTED = 59;
export const WEIGHTS = 60;
export const PARCELS = 61;
export const CHANGES = 62;
export const TOTALS = 63;
export const TABLE_SIZE = 64;

/** The bits of the slots that move together with the water, and with the goop. */
export const WITH_WATER = (1 << GOOP) - 1;
export const WITH_GOOP = (1 << FILM) - (1 << GOOP);
export const PIGMENT_SLOTS = (31 << WASH) | (31 << TINT);
/** A thousandth of a cell³. Less than this of everything has no traces, so a paw or a cell does come clean. */
export const SPECK = 64;
/** A load keeps its traces in the slot `filmMaterial`, above the place in the palette. */
export const TRACES_SHIFT = 8;

/** More than this on one cell leaves by the door `overflow`, long before a sum could pass 32 bits. */
export const FULL_CELL = 1024 * 65536;
/** Beside the bits of the slots: some cell has that much. */
export const OVERFULL = 1 << 30;

/** Fractions go to a kernel in `params`, because as arguments they would be boxed. */
export const SLOPE_X = 0;
export const SLOPE_Y = 1;
export const DRYING_SCALE = 2;
export const FOOT_X = 3;
export const FOOT_Y = 4;
export const FOOT_RADIUS = 5;
export const FOOT_LUMPS = 6;
/** From the middle to one end of a capsule's spine. */
export const SPINE_X = 7;
export const SPINE_Y = 8;
/** The unit direction that the foot is going in, or nothing. */
export const AHEAD_X = 9;
export const AHEAD_Y = 10;
/** The depth that it leaves behind. */
export const FOOT_FLOOR = 11;
/** The wind at a tile's corners, the middles of its sides and its centre: three rows of three. */
export const WIND_X = 12;
export const WIND_Y = 21;
/** How the stock differs from watercolour paper: in the depth that it holds back, in what it soaks up, and in how fast each pigment settles. */
export const HOLD_SCALE = 30;
export const CAPACITY_SCALE = 31;
export const SETTLING_SCALES = 32;
/** The share of what is in a foot's way that each cell hands on. */
export const FOOT_PUSH = 37;
/** The `Uptake` of a touch. */
export const TAKES_WATER = 38;
export const TAKES_GOOP = 39;
export const TAKES_DUST = 40;
export const TAKES_COLOUR = 41;
/** A foot pushes nothing that is this far from its spine. */
export const FOOT_REACH = 42;
/** How many turns' worth of water dries in this turn of soaking. */
export const DRYING_TURNS = 43;
export const PARAMS_SIZE = 44;

/** The columns of `properties`, which has a row for each place in the palette. */
export const RUNNINESS = 0;
export const STIFFNESS = 1;
export const BEAD = 2;
export const GLOSS = 3;
export const CLARITY = 4;
export const HOLES = 5;
export const ICINESS = 6;
export const MELTS = 7;
/** Then motley and sparkle. */
export const GRAININESS = 8;
/** Linear red, then green and blue. */
export const COLOUR = 11;
export const GLUES = 14;
export const PROPERTY_COLUMNS = 16;

/** Bytes in one plane of a tile of a picture. */
export const PLANE = 2048;
/** The share of its gloss that goop loses as it sets. */
export const DULLING = 0.55;

/** Room for a value for each cell of a row, and a margin. */
export const PADDED_ROW = ROW + 8;
/** Where the four rows of shares start. */
export const EAST = 4;
export const WEST = EAST + PADDED_ROW;
export const SOUTH = WEST + PADDED_ROW;
export const NORTH = SOUTH + PADDED_ROW;
export const SHARES_SIZE = NORTH + PADDED_ROW;

/** `owed` has 16 values for each slot in each column of tiles, then a column for `carryRow`, and this one. */
export const OWED_ACROSS = TILES_ACROSS + 1;

/** The axes. Each is also how far the y of a pair stands from its x, in the table and in `params`. */
export const ACROSS = 0;
export const DOWN = 1;

/** Bits of a tile's `awake` byte. Ageing is drying for water and setting for goop. */
export const AGEING = 1;
export const MOVING = 2;
export const AT_LEFT = 4;
export const AT_RIGHT = 8;
export const AT_TOP = 16;
export const AT_BOTTOM = 32;
/** Something other than its own flow has changed it. */
export const STIRRED = 64;
/** It creeps or flows too slowly to see, so it sits out some beats. */
export const SLUGGISH = 128;

/** Bits of a tile's `active` byte, within one pass. */
export const IN_PASS = 1;
export const HAS_MOVED = 2;
/** Its water missed the last beat, so its colour bleeds for two. */
export const CALM = 4;

/** Steps. Water flows in the first of them, and the slower processes take their turns in the second. */
export const BEAT = 2;

/** Flow: the flux that a difference in level adds in a beat, with no momentum. Stable below 0.125. */
export const LEVELLING = 0.115;
/** Water this deep keeps half its flux from beat to beat; deeper water keeps more, up to a limit. */
export const DRAG_DEPTH = 0.19 * UNIT;
export const MOST_MOMENTUM = 0.89;
/** The most that crosses one edge in a step, as a share of a cell's water, on a level page. */
export const MOST_FLOW = 0.17;
/** That share for water which runs straight down its own surface. A fall of less than the second has no direction. */
export const TOP_SPEED = 0.15;
export const LEVEL_ENOUGH = 0.02 * UNIT;
/** How much of `MOST_FLOW` a slope, and a local push, can move from one way to the other. */
export const SLOPE_SHIFT = 0.1;
export const GUST_SHIFT = 0.07;
/** The share that two deep cells swap in a step, and the depth at which it has fallen to half. */
export const MIXING = 0.045;
export const MIXING_DEPTH = 0.12 * UNIT;
/** What calm water takes from `MOST_FLOW`, so that a cell can afford to swap twice as much. */
export const CALM_MIXING = 1.5 * MIXING;
/** Water runs if a flux is over so many 64ths of its depth, which is nearly 3 cells/s. Thinner water than the second counts as that deep. */
export const RUNS_FROM = 3;
export const THINNEST_RUNNING = 4096;
/** How far the paper's peaks stand above its hollows, and how deep the deepest dent is. */
export const TOOTH = 0.012 * UNIT;
export const DENT_DEPTH = (0.6 * UNIT) / 255.0;
/** How deep water must stand to run onto dry paper, and onto soaked paper. */
export const HOLD_DRY = 0.95 * UNIT;
export const HOLD_DAMP = 0.085 * UNIT;
/** How much deeper it must stand for each step of the layer `wax`. */
export const HOLD_WAX = (5.0 * UNIT) / 255.0;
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
export const SOAK_PERIOD = 8;
export const CAPACITY = 0.1 * UNIT;
export const SOAK_SHARE = 0.19;
export const EVAPORATION = 0.0022 * UNIT;
export const DAMP_EVAPORATION = 0.0011 * UNIT;
/** How much faster water dries, and pigment settles, for each dry neighbour. This makes the dark rim. */
export const RIM_DRYING = 0.75;
export const RIM_SETTLING = 0.05;
/** The share of pigment that settles out of the thinnest water, and the depth that halves it. */
export const SETTLING = 0.05;
export const SETTLING_DEPTH = 0.15 * UNIT;
/** How much more settles in a hollow, and less on a peak. */
export const GRANULATION = 0.08;
/** The share of damp pigment that deep, still water lifts, and the depth that halves it. */
export const LIFTING = 0.06;
export const LIFTING_DEPTH = 0.9 * UNIT;
/** The most that running water scours up, which makes a bloom. */
export const SCOURING = 0.55;
/** Cells a step. Slower water, such as the cockle's eddies, scours nothing. */
export const SCOURS_FROM = 0.052;
/** It must run this much faster for each unit by which four cells' grain adds up to less than `OPEN_GROUND`. So a bloom has lobes. */
export const SHELTER = 0.04;
export const OPEN_GROUND = 2.6;
/** Shallower water scours nothing, and from there it scours this much more for each cell of depth. */
export const SCOURING_DEPTH = 0.1 * UNIT;
export const SCOURING_RISE = 8.0 / UNIT;

/** Creep, for each beat: the flux of the runniest goop for a difference in level, and the most, which is stable below 0.25. */
export const CREEP = 0.4;
export const MOST_MOBILITY = 0.22;
/** The slope at which goop meets bare paper. */
export const EDGE_SLOPE = 0.8;
/** A smaller flux never counts, and an edge that lies across the flow needs at least this share of the tile's least. */
export const LEAST_CREEP = 24.0;
export const LEAST_ALONG = 0.25;
/** Stiff goop has its shape long before its flux has died away. A flux under this share of its stiffness counts as none, up to a limit. */
export const STIFF_SHARE = 1.0 / 128.0;
export const MOST_IGNORED = 256.0;
/** A cell's change counts up to this, so that a tile's total fits beside its flags. */
export const MOST_COUNTED = 16384;
/** A change of depth shows from this much, and this share of the goop's stiffness more, since stiff goop is lumpy anyway. */
export const SHOWS = UNIT / 64.0;
export const SHARE_OF_STIFFNESS = 1.0 / 8.0;
/** The depths that were drawn are remembered to this many fewer bits, in half the room. */
export const ROUGHER = 6;
/** Goop heaps are drawn taller than life, so a slope has to count for more. */
export const GOOP_LEAN = 4.0;
/** Goop that is limper than this also slides down a slope, by so much of its ease for each unit of slope. */
export const SLIDES_BELOW = 0.2 * UNIT;
export const SLIDING = 9.0;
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
/** Goop does not move while less than this share of it is soft. Each part that is soft beyond that lets so many parts go. */
export const LEAST_SOFT = 0.2;
export const LOOSENING = 2.5;
/** Dust rides on goop at this share of its pace, so that some stays as a coat on what is laid bare. */
export const RIDING = 0.7;
/** Where in `temp` a push flags the tiles that it has changed, and notes the shares of a row's cells that go each way. */
export const PLOUGHED_TILES = 0;
export const SHOVED_ACROSS = TILES_ACROSS * (ROWS >> 4);
export const SHOVED_DOWN = SHOVED_ACROSS + ROW;
/** 32 cells of a heap move in one push and the rest spills over, or a foot could pile a cell past 32 bits. */
export const MOST_SHOVED = 32 * UNIT;
/** Less than this in the way counts as nothing, so that a resting foot lets the page sleep. */
export const LEAST_PLOUGHED = 0.01 * UNIT;

/** The most cells of a list that a kernel is given at once, and the most parcels. */
export const BATCH = 128;
export const MOST_PARCELS = 16;
/** Words in each of the `parcels`. After a load's slots come two for a kernel's own notes. */
export const PARCEL = 32;
export const PARCEL_SLOTS = 25;
export const PARCEL_TRACES = 26;
/** `changes` has two words for each tile, with a bit for each array. Here it has how many tiles have any, and then those. */
export const CHANGED_TILES = 2 * TILES_ACROSS * (ROWS >> 4);
/** A cell's share is rounded to so many bits. */
export const SHARE_BITS = 22;
/** Dust this deep halves what a foot picks up from under it. */
export const DUSTING = 0.03 * UNIT;

/** Wind lifts a tile's dust once in this many steps, and the rates below are for one such turn. */
export const DUST_PERIOD = 4;
/** Cells/s at which the finest dust lifts. The grittiest takes twice that. */
export const LIFTS_FROM = 30.0;
/** The depth that goes for each cell/s beyond that. Tuned so that a fan clears a dusting in a second. */
export const EROSION = 0.0024 * UNIT;
/** The most of a cell's dust that goes, so that on the whole it never outruns the wind. */
export const MOST_LIFTED = 0.5;
/** The longest that a grain stays up, in seconds, and the most that it strays for each cell that it goes. */
export const LONGEST_HOP = 0.25;
export const VEER = 0.3;
/** Offsets each step's random numbers, so that no two steps give a cell the same ones. */
export const STEP_APART = 0x3779b1;
