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

/** Wax sheds this share of a tint. */
function texelOf(tint: number, shed: number): number {
  const red = byteOf(tint, 2);
  const green = byteOf(tint, 1);
  const blue = byteOf(tint, 0);
  return wordOf(
    red + shed * (255 - red),
    green + shed * (255 - green),
    blue + shed * (255 - blue),
    255,
  );
}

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
      const [coats, places] = [marks.coats.data, marks.places.data];
      // Neighbours are mostly of one medium.
      let [place, waxiness] = [-1, 0];
      for (let n = 0, first = sheet.water.tileStart(tile); n < 256; n++) {
        const cell = cellInTile(first, n);
        const corner = spotInCell(cell, 0);
        if ((n & 7) === 0 && !(marks.holds(corner) & HOLDS.coat)) {
          // The rest of this row of the spots' tile is bare too.
          n |= 7;
          continue;
        }
        let covered = 0;
        let waxed = 0;
        for (let at = 0; at < 4; at++) {
          const spot = corner + (at >> 1) * SPOTS_ACROSS + (at & 1);
          const cover = coverOf(coats[spot]);
          if (cover === 0) continue;
          if (places[spot] !== place) {
            place = places[spot];
            waxiness = marks.media.at(place).waxiness ?? 0;
          }
          covered += cover;
          waxed += cover * waxiness;
        }
        if (covered > 0) words[n] = texelOf(glaze.at(cell), waxed / covered);
      }
      return bytes;
    },
  };
}

export function createMarkPictures(internals: Internals): Picture[] {
  return [marksPicture(internals), glazePicture(internals)];
}
