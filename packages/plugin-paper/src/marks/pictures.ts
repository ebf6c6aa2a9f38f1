import { cellInTile, PAGE_HEIGHT, PAGE_WIDTH, type Picture } from '@splodge/kernel';
import { PICTURES } from '../figures';
import type { Internals } from '../internals';
import { SPOTS_ACROSS, SPOTS_DOWN, spotInCell } from './spots';
import { HOLDS } from './store';
import { byteOf, coverOf, wordOf } from './words';

/** The coats, each channel times its cover so that smoothing weighs it rightly, and then the ink as it is kept. */
function marksPicture({ marks: { coats, inks } }: Internals): Picture {
  const words = new Uint32Array(2 * 256);
  const bytes = new Uint8Array(words.buffer);
  return {
    id: PICTURES.marks,
    width: SPOTS_ACROSS,
    height: SPOTS_DOWN,
    planes: 2,
    format: 'rgba8',
    follows: [coats, inks],
    pack(tile) {
      if (coats.awake[tile] === 0) return bytes.fill(0);
      for (let n = 0, first = coats.tileStart(tile); n < 256; n++) {
        const spot = coats.indexInTile(first, n);
        const coat = coats.data[spot];
        const cover = coverOf(coat);
        words[n] = coat;
        for (let at = 0; cover < 255 && at < 3; at++)
          bytes[4 * n + at] = (byteOf(coat, at) * cover) / 255 + 0.5;
        words[256 + n] = inks.data[spot];
      }
      return bytes;
    },
  };
}

/** A tile's corner cells. Each lies in a different one of the four tiles of its spots. */
const CORNERS = [0, 15, 240, 255];

/** On each cell that has a coat, the colour that the wash on top lets through. Other cells are all zeroes. */
function glazePicture({ glaze, marks, sheet }: Internals): Picture {
  const words = new Uint32Array(256);
  const bytes = new Uint8Array(words.buffer);
  return {
    id: PICTURES.glaze,
    width: PAGE_WIDTH,
    height: PAGE_HEIGHT,
    planes: 1,
    format: 'rgba8',
    pace: 12,
    follows: [marks.coats, glaze.buried, ...sheet.wash, ...sheet.settled, ...sheet.dried],
    isBlank(tile) {
      const first = sheet.water.tileStart(tile);
      return !CORNERS.some((n) => marks.holds(spotInCell(cellInTile(first, n), 0)) & HOLDS.coat);
    },
    pack(tile) {
      words.fill(0);
      for (let n = 0, first = sheet.water.tileStart(tile); n < 256; n++) {
        const cell = cellInTile(first, n);
        if (!(marks.holds(spotInCell(cell, 0)) & HOLDS.coat)) {
          // The rest of this row of the spots' tile is bare too.
          n |= 7;
          continue;
        }
        const covered = marks.coverOn(cell);
        if (covered === 0) continue;
        const tint = glaze.at(cell);
        const mayShed = tint !== 0xffffff && marks.holds(spotInCell(cell, 0)) & HOLDS.waxy;
        const shed = mayShed ? marks.amountAt(cell, 'waxiness') / covered : 0;
        const level = (at: number): number => byteOf(tint, at) + shed * (255 - byteOf(tint, at));
        words[n] = wordOf(level(2), level(1), level(0), 255);
      }
      return bytes;
    },
  };
}

export function createMarkPictures(internals: Internals): Picture[] {
  return [marksPicture(internals), glazePicture(internals)];
}
