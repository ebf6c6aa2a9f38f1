import type { Layer, LayerSpec, LayersOf } from '@splodge/kernel';
import type { Sheet } from '../api';
import { PIGMENTS, SOLUTES } from '../loads/load';

export { FULL_CELL } from '../kernels/constants';

const AMOUNT = { type: 'i32' } as const;
const BYTE = { type: 'u8' } as const;

function each<const G extends string, N extends string>(
  group: G,
  names: readonly N[],
): Record<`${G}-${N}`, LayerSpec<'i32'>> {
  const entries = names.map((name) => [`${group}-${name}`, AMOUNT]);
  return Object.fromEntries(entries);
}

/** What a cell of paper holds. The names are in saved pages. */
export const LAYERS = {
  water: AMOUNT,
  soaked: AMOUNT,
  /** The water that is crossing the cell's right and bottom edges, for each step. */
  'flow-x': AMOUNT,
  'flow-y': AMOUNT,
  ...each('solute', SOLUTES),
  ...each('wash', PIGMENTS),
  ...each('settled', PIGMENTS),
  ...each('dried', PIGMENTS),
  rubbed: AMOUNT,
  goop: AMOUNT,
  ...each('tint', PIGMENTS),
  set: AMOUNT,
  film: AMOUNT,
  dust: AMOUNT,
  'goop-material': BYTE,
  'film-material': BYTE,
  'dust-material': BYTE,
  /** What the standing water is, or 0 if it is plain. */
  liquid: BYTE,
  /** From 0 to 255: how much the goop has taken up of the water that would turn it into another. */
  steeped: BYTE,
  /** The `Traces` of all that lies on the cell. */
  traces: BYTE,
  grain: { type: 'f32', derived: true },
  dent: BYTE,
  scorch: BYTE,
  /** For each square, the star that a grain of salt is growing there. See `SaltStars`. */
  stars: { type: 'u16', cell: 8 },
  /** Which solid covers the cell. */
  lump: { type: 'u16' },
  /** Fine marks. marks/words.ts says what is in the words. */
  coat: { type: 'u32', cell: 0.5 },
  ink: { type: 'u32', cell: 0.5 },
  medium: { type: 'u8', cell: 0.5 },
  wetness: { type: 'u8', cell: 0.5 },
  /** From 0 to 255: how well the cell's coats keep water off it. */
  wax: BYTE,
  /** The stock's colour as 0xffrrggbb, or 0 for watercolour paper. It outlasts the stock's plugin. */
  dye: { type: 'u32', cell: 8, backdrop: true },
  /** What is printed: how much of each spot a line covers, and a photo as 0xaarrggbb. */
  lines: { type: 'u8', cell: 0.5, backdrop: true },
  photo: { type: 'u32', cell: 0.5 },
  /** The pigment that lies beneath the cell's coat. */
  buried: { type: 'u32' },
} as const;

type Layers = LayersOf<typeof LAYERS>;

export function nameLayers(layers: Layers): Sheet {
  const { water, soaked, rubbed, goop, set, film, dust, grain, dent, scorch, lump } = layers;
  const pigments = (group: 'wash' | 'settled' | 'dried' | 'tint'): Layer<'i32'>[] =>
    PIGMENTS.map((name) => layers[`${group}-${name}`]);
  // biome-ignore format: one row for each part of a cell
  return {
    water, liquid: layers.liquid, soaked, solutes: SOLUTES.map((name) => layers[`solute-${name}`]),
    wash: pigments('wash'), settled: pigments('settled'), dried: pigments('dried'), rubbed,
    goop, tint: pigments('tint'), set, goopMaterial: layers['goop-material'],
    film, filmMaterial: layers['film-material'],
    dust, dustMaterial: layers['dust-material'],
    traces: layers.traces, grain, dent, scorch, solid: lump,
  };
}

/** The layers in the order of the kernels' table, which starts in the order of a load's slots. */
export function orderLayers(sheet: Sheet, layers: Layers): Layer[] {
  // biome-ignore format: one row for each part of a cell
  return [
    sheet.water, ...sheet.wash, ...sheet.solutes,
    sheet.goop, ...sheet.tint, sheet.set, sheet.film, sheet.dust,
    sheet.goopMaterial, sheet.filmMaterial, sheet.dustMaterial,
    ...sheet.settled, ...sheet.dried, sheet.soaked, sheet.grain, sheet.dent,
    layers['flow-x'], layers['flow-y'], sheet.rubbed, sheet.traces, layers.wax, sheet.liquid,
  ];
}
