// Finds the paper in a photograph of a drawing, and takes its light away: its tint, its shadows and its grey.
// Lengths are pixels of a picture about 1000 across. All the numbers are tuned on photographs.
import { Grid, ramp } from './grid';
import { findTable } from './table';

export type Pixels = Pick<ImageData, 'width' | 'height'> & { readonly data: Uint8ClampedArray };
/** Red, green and blue, each from 0 to 1. */
export type Colours = readonly Grid[];

/** A mark is narrower than twice this, and a shadow is wider. */
const WIDEST_MARK = 24;
/** Light changes slowly, so it is worked out on a grid that is this much coarser. */
const COARSER = 3;
/** Paper in shadow is at least this bright beside the rest, and its tint differs by at most this much. */
const SHADOW = { darkest: 0.52, tint: 0.17 };
/** How much darker than the paper a mark is at its edge and at its heart, at least, and the fewest pixels in one. */
const MARK = { edge: 0.045, heart: 0.18, pixels: 24 };
/** Pixels. */
const SCRAP = 1500;
/** On grainy paper a mark must also stand this many times clear of the grain. */
const OVER_GRAIN = 4;
/** A drawing is at least this much bare paper, which may be this warm, and this cool. */
const DRAWING = { bare: 0.6, warmest: 0.33, coolest: 0.15 };

export interface Sheet {
  /** Whether it seems to be marks on paper. If not, the rest means little. */
  readonly isDrawing: boolean;
  /** As they would be on white paper, evenly lit. */
  readonly colours: Colours;
  /** From 0 for bare paper to 1: how much of its strongest colour each pixel has lost. */
  readonly darkness: Grid;
  /** 1 on the marks. */
  readonly marked: Grid;
}

/** What is see-through counts as white. */
export function coloursOf({ width, height, data }: Pixels): Colours {
  const level = (at: number, channel: number): number =>
    1 - (data[4 * at + 3] / 255) * (1 - data[4 * at + channel] / 255);
  return [0, 1, 2].map((channel) => new Grid(width, height, (at) => level(at, channel)));
}

export function brightest([red, green, blue]: Colours): Grid {
  return red.map((value, at) => Math.max(value, green.values[at], blue.values[at]));
}

function dimmest([red, green, blue]: Colours): Grid {
  return red.map((value, at) => Math.min(value, green.values[at], blue.values[at]));
}

function saturationOf(colours: Colours): Grid {
  const least = dimmest(colours).values;
  return brightest(colours).map((most, at) => 1 - least[at] / (most + 1e-3));
}

/** The usual colour of what is pale and greyish. */
function paperColourOf(colours: Colours): number[] {
  const least = dimmest(colours);
  const floor = 0.8 * least.quantile(0.6);
  return colours.map((grid) => grid.quantile(0.5, (at) => least.values[at] >= floor) + 1e-3);
}

/** The colour that the paper has at each pixel, or would have if nothing were drawn there. */
function lightOn(fine: Colours, usual: readonly number[]): Colours {
  const { width, height } = fine[0];
  const colours = fine.map((grid) =>
    grid.resized(Math.ceil(width / COARSER), Math.ceil(height / COARSER)),
  );
  const bare = colours.map((grid, n) =>
    grid.closed(WIDEST_MARK / COARSER).map((value) => value / usual[n]),
  );
  const level = brightest(bare).values;
  const isPaper = saturationOf(bare)
    .map((tint, at) => Number(tint < SHADOW.tint && level[at] > SHADOW.darkest))
    .shrunk(1);
  // Under a wide patch of colour, it is taken from the paper round about.
  const weight = isPaper.blurred(64).values;
  return bare.map((grid, n) => {
    const around = grid.map((value, at) => value * isPaper.values[at]).blurred(64).values;
    return grid
      .map(
        (own, at) =>
          usual[n] * (isPaper.values[at] ? own : (around[at] + 1e-3) / (weight[at] + 1e-3)),
      )
      .resized(width, height);
  });
}

/** A small mark at the picture's edge is the tip of something beyond it, such as a shadow or a thumb. */
function withoutScraps(marks: Grid): Grid {
  const { width, values } = marks;
  const isEdge = (at: number): boolean =>
    at < width || at >= values.length - width || (at + 1) % width < 2;
  const touching = marks.map((value, at) => (isEdge(at) ? 2 * value : value));
  const [all, large] = [1, SCRAP].map((fewest) => touching.patches(0, 1, fewest).values);
  return marks.map((value, at) => value - all[at] + large[at]).patches(0, 0, MARK.pixels);
}

export function findSheet(given: Colours): Sheet {
  const smooth = given.map((grid) => grid.blurred(1));
  const usual = paperColourOf(smooth);
  const light = lightOn(smooth, usual);
  const evenly = (colours: Colours): Colours =>
    colours.map((grid, n) => grid.map((value, at) => value / (light[n].values[at] + 1e-3)));
  // The light was judged by the paper's brightest grains, so bare paper is still a little grey.
  const level = dimmest(evenly(smooth));
  const isPale = (at: number): boolean => level.values[at] > 0.85;
  const white = level.quantile(0.5, isPale) || 1;
  const darkness = level.map((value) => ramp(white, 0, value));
  const grain = level.quantile(0.9, isPale) - white;
  const edge = Math.max(MARK.edge, OVER_GRAIN * grain);
  const marks = darkness.patches(edge, Math.max(MARK.heart, 2 * edge), MARK.pixels);
  const table = findTable(marks);
  const marked = withoutScraps(marks.map((value, at) => value * (1 - table.values[at])));

  const warmth = (usual[0] - usual[2]) / Math.max(...usual);
  const isPaper =
    warmth < DRAWING.warmest &&
    -warmth < DRAWING.coolest &&
    usual[1] < 1.1 * Math.max(usual[0], usual[2]);
  const bare = 1 - marked.mean / (1 - table.mean);
  return {
    isDrawing: isPaper && bare >= DRAWING.bare && marked.mean > 0,
    colours: evenly(given).map((grid) => grid.map((value) => Math.min(1, value / white))),
    darkness,
    marked,
  };
}

/** The marks in their own colours. The paper round them is see-through. */
export function withoutPaper({ colours, darkness, marked }: Sheet): Pixels {
  const { width, height } = marked;
  const near = marked.grown(1).blurred(1).values;
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < near.length; at++) {
    for (let n = 0; n < 3; n++) data[4 * at + n] = 255 * colours[n].values[at];
    data[4 * at + 3] = 255 * near[at] * ramp(0.02, 0.1, darkness.values[at]);
  }
  return { width, height, data };
}
