// Turns a picture into lines to colour in. Lengths are pixels, and all the numbers are tuned on photographs.
import { type Grid, ramp } from './grid';
import { brightest, type Colours, type Pixels, type Sheet } from './sheet';

/** A mark that is more than twice this wide has been coloured in, and only its outline is kept. */
const WIDEST_LINE = 11;
/** Darker than this in every colour is black, which stays solid. */
const BLACK = 0.42;
/** How fast colour changes, for each pixel, along an edge and at its clearest, and its least length. */
const EDGE = { along: 0.011, clearest: 0.026, length: 40 };
const PATCH_EDGE = { along: 0.008, clearest: 0.021, length: 40 };

/** Canny's edges, a pixel wide, of whichever colour changes most. */
function edgesOf(colours: Colours, { along, clearest, length }: typeof EDGE): Grid {
  const { width } = colours[0];
  const smooth = colours.map((grid) => grid.blurred(4).values);
  /** From each pixel to the next one across its edge. */
  const across = new Int16Array(smooth[0].length);
  const steepness = colours[0].map((_, at) => {
    let most = 0;
    if (at % width === 0 || at % width === width - 1) return 0;
    for (const values of smooth) {
      const dx = values[at + 1] - values[at - 1];
      const dy = values[at + width] - values[at - width];
      const rise = Math.sqrt(dx * dx + dy * dy);
      if (!(rise > most)) continue;
      most = rise;
      across[at] = Math.round((1.3 * dx) / rise) + width * Math.round((1.3 * dy) / rise);
    }
    return most / 2;
  });
  const { values } = steepness;
  return steepness
    .map((value, at) =>
      value >= values[at + across[at]] && value > values[at - across[at]] ? value : 0,
    )
    .patches(along, clearest, length);
}

/** The lines within patches of colour: what is black, dark strokes, and where one colour meets another. */
function linesWithin(colours: Colours, inside: Grid): Grid {
  const level = brightest(colours).blurred(1);
  const around = level.closed(5).values;
  const dark = level
    .map((own, at) => Math.max(0.3 + BLACK - own, around[at] - own))
    .patches(0.17, 0.3, 40);
  const nearDark = dark.grown(8).values;
  // Crayon skips the paper's hollows, and its streaks are no edges.
  const even = colours.map((grid) => grid.opened(7).blurred(4));
  const edges = edgesOf(even, PATCH_EDGE)
    .map((edge, at) => edge * inside.values[at] * (1 - nearDark[at]))
    .patches(0, 0, 16)
    .grown(1).values;
  return dark.map((own, at) => Math.max(own, edges[at]));
}

/** Strokes stay, however faint, and patches of colour become their outlines. */
function linesOfDrawing({ colours, darkness, marked }: Sheet): Grid {
  const soft = darkness.blurred(2);
  const heart = soft.grown(2).values;
  const strokes = marked.map((value, at) => value * Number(soft.values[at] > 0.62 * heart[at]));
  const cores = marked
    .map((value, at) => value * Number(darkness.values[at] > 0.2))
    .opened(WIDEST_LINE);
  if (cores.mean === 0) return strokes;
  const near = cores.grown(WIDEST_LINE + 3).values;
  const shape = marked
    .closed(3)
    .blurred(4)
    .map((share) => Number(share > 0.6));
  const inner = shape.shrunk(3).values;
  const within = linesWithin(colours, shape.shrunk(9)).values;
  return strokes.map((stroke, at) => {
    if (!near[at]) return stroke;
    return Math.max(shape.values[at] - inner[at], within[at] * inner[at]);
  });
}

/** The lines are in the alpha. Without a sheet, they are the edges of whatever the picture shows. */
export function traced(colours: Colours, sheet: Sheet | undefined): Pixels {
  const lines = sheet ? linesOfDrawing(sheet) : edgesOf(colours, EDGE).grown(1);
  const { width, height, values } = lines.blurred(2);
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < values.length; at++) data[4 * at + 3] = 255 * ramp(0.16, 0.42, values[at]);
  return { width, height, data };
}
