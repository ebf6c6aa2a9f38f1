import { nearestCell, type Rect } from '@splodge/kernel';
import { clamp, exp, lerp } from '@splodge/math';
import type { Paper } from '../api';
import { linearColourOf, toDisplay } from '../colour/pigment';
import type { Internals } from '../internals';
import { ONE, PIGMENTS } from '../loads/load';
import { cellOfSpot, SPOTS_ACROSS, SPOTS_PER_CELL } from '../marks/spots';
import { byteOf, coverOf, DYE_SCALE } from '../marks/words';

/** For each cell: what its wash lets through, then what lies on top times its cover, and then that cover. */
const [WASH, TOP, COVER, FIELDS] = [0, 3, 6, 7];
/** The share of a displayed channel that each amount of dye lets through. */
const THROUGH = Array.from({ length: 256 }, (_, dye) => exp(-dye / DYE_SCALE / 2.2));
const [DARK_LINE, PALE_LINE, CHAR] = [0x2b252b, 0xefeee4, 0x2c1d14];
/** The depth in cells at which each hides half of what is under it. */
const HALF_COVER = { goop: 0.04, dust: 0.08 };

/** The sheet's shader in plain sums, without its tooth, its shine or its water. */
export class Appearance {
  private readonly mix = new Float64Array(PIGMENTS.length);
  private readonly light = [0, 0, 0];

  constructor(private readonly internals: Internals) {}

  of(paper: Paper, rect: Rect): Uint32Array {
    const { marks, glaze } = this.internals;
    const [left, top, width, height] = rect;
    const cells = this.readCells(rect);
    const row = FIELDS * (width + 2);
    const bare = Number.parseInt(paper.stock.colour.slice(1), 16);
    const lineColour = byteOf(bare, 1) < 90 ? PALE_LINE : DARK_LINE;
    const out = new Uint32Array(SPOTS_PER_CELL * SPOTS_PER_CELL * width * height);
    for (let y = 0, to = 0; y < SPOTS_PER_CELL * height; y++) {
      for (let x = 0; x < SPOTS_PER_CELL * width; x++, to++) {
        const spot = (SPOTS_PER_CELL * top + y) * SPOTS_ACROSS + SPOTS_PER_CELL * left + x;
        const own = ((y >> 1) + 1) * row + FIELDS * ((x >> 1) + 1);
        const [across, down] = [x & 1 ? FIELDS : -FIELDS, y & 1 ? row : -row];
        const [coat, ink] = [marks.coats.data[spot], marks.inks.data[spot]];
        const photo = paper.marks.photoAt(spot);
        const line = paper.marks.lineAt(spot);
        const isTinted = coat !== 0 && cells[own] + cells[own + 1] + cells[own + 2] < 3;
        const tint = isTinted ? glaze.at(cellOfSpot(spot)) : 0xffffff;
        const shed = isTinted ? (marks.mediumAt(spot)?.waxiness ?? 0) : 1;
        const hidden = between(cells, own + COVER, across, down);
        for (let k = 0; k < 3; k++) {
          let level = lerp(byteOf(bare, 2 - k), byteOf(photo, 2 - k), coverOf(photo) / 255);
          level *= between(cells, own + WASH + k, across, down);
          if (coat) {
            const glazed = byteOf(coat, k) * lerp(byteOf(tint, 2 - k) / 255, 1, shed);
            level = lerp(level, glazed, coverOf(coat) / 255);
          }
          if (coverOf(ink)) {
            const dye = Math.min(255, (255 * byteOf(ink, k)) / coverOf(ink)) | 0;
            level *= lerp(1, THROUGH[dye], coverOf(ink) / 255);
          }
          if (hidden > 0)
            level = level * (1 - hidden) + between(cells, own + TOP + k, across, down);
          out[to] |=
            Math.min(255, lerp(level, byteOf(lineColour, 2 - k), line) + 0.5) << (16 - 8 * k);
        }
      }
    }
    return out;
  }

  /** The rectangle and one cell all round it. */
  private readCells([left, top, width, height]: Rect): Float32Array {
    const { sheet, palette } = this.internals;
    const { mix, light } = this;
    const cells = new Float32Array(FIELDS * (width + 2) * (height + 2));
    for (let y = top - 1, at = 0; y <= top + height; y++) {
      for (let x = left - 1; x <= left + width; x++, at += FIELDS) {
        const cell = nearestCell(x, y);
        const wash = this.washOn(cell);
        for (let k = 0; k < 3; k++) cells[at + WASH + k] = byteOf(wash, 2 - k) / 255;
        const scorch = sheet.scorch.data[cell] / 255;
        if (scorch > 0) lay(cells, at, CHAR, scorch * scorch, 1);
        const goop = sheet.goop.data[cell];
        if (goop > 0) {
          for (let k = 0; k < mix.length; k++) mix[k] = sheet.tint[k].data[cell] / goop;
          const { clarity = 0 } = palette.at(sheet.goopMaterial.data[cell]);
          const rise = (sheet.goop.data[nearestCell(x + 1, y + 1)] - goop) / ONE;
          const cover = (goop / (goop + HALF_COVER.goop * ONE)) * (1 - 0.4 * clarity);
          lay(
            cells,
            at,
            toDisplay(linearColourOf(mix, light)),
            cover,
            clamp(1 + 0.2 * rise, 0.8, 1.1),
          );
        }
        const dust = sheet.dust.data[cell] / ONE;
        if (dust === 0) continue;
        const colour = toDisplay(palette.colours[sheet.dustMaterial.data[cell]]);
        lay(cells, at, colour, dust / (dust + HALF_COVER.dust), 1);
      }
    }
    return cells;
  }

  private washOn(cell: number): number {
    const { wash, settled, dried } = this.internals.sheet;
    const { mix } = this;
    let load = 0;
    for (let k = 0; k < mix.length; k++) {
      mix[k] = (wash[k].data[cell] + settled[k].data[cell] + dried[k].data[cell]) / ONE;
      load += mix[k];
    }
    if (load === 0) return 0xffffff;
    // As in the shader, it deepens only a little past full strength.
    const over = Math.max(0, load - 1.3);
    for (let k = 0; k < mix.length; k++) mix[k] *= (load - over + over / (1 + over / 1.1)) / load;
    return toDisplay(linearColourOf(mix, this.light));
  }
}

/** A field at a spot, from its own cell and the three that are nearest. */
function between(cells: Float32Array, at: number, across: number, down: number): number {
  return (
    (9 * cells[at] + 3 * (cells[at + across] + cells[at + down]) + cells[at + across + down]) / 16
  );
}

function lay(cells: Float32Array, at: number, colour: number, cover: number, light: number): void {
  for (let k = 0; k < 3; k++)
    cells[at + TOP + k] = lerp(cells[at + TOP + k], light * byteOf(colour, 2 - k), cover);
  cells[at + COVER] = lerp(cells[at + COVER], 1, cover);
}
