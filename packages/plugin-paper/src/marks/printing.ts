import type { Layer, Picture } from '@splodge/kernel';
import { clamp, lerp } from '@splodge/math';
import { PICTURES } from '../figures';
import type { Internals } from '../internals';
import type { Printed } from './api';
import { SPOTS_ACROSS, SPOTS_DOWN } from './spots';
import { byteOf } from './words';

/** A tile of either layer is awake once anything has been printed on it. */
function write(layer: Layer<'u8'> | Layer<'u32'>, spot: number, value: number): void {
  if (layer.data[spot] === value) return;
  const tile = layer.tileOf(spot);
  layer.data[spot] = value;
  layer.touch(tile);
  layer.awake[tile] = 1;
}

export function createPrinted({ context }: Internals): Printed {
  const { lines, photo } = context.layers;
  return {
    lineAt: (spot) => (lines.data[spot] ?? 0) / 255,
    photoAt: (spot) => photo.data[spot] ?? 0,
    printLine: (spot, share) => write(lines, spot, Math.round(255 * clamp(share, 0, 1))),
    printPhoto: (spot, colour) => write(photo, spot, colour >>> 24 ? colour >>> 0 : 0),
    linesAreUnbroken: () => context.state.linesAreUnbroken === true,
    setLinesUnbroken(areUnbroken) {
      context.state.linesAreUnbroken = areUnbroken;
    },
    unprint(spot) {
      write(lines, spot, 0);
      write(photo, spot, 0);
    },
  };
}

/** The colour of the sheet with its photo, and in alpha the lines. */
export function printedPicture({ context, stocks }: Internals): Picture {
  const { lines, photo, dye } = context.layers;
  const words = new Uint32Array(256);
  const bytes = new Uint8Array(words.buffer);
  return {
    id: PICTURES.printed,
    width: SPOTS_ACROSS,
    height: SPOTS_DOWN,
    planes: 1,
    format: 'rgba8',
    follows: [lines, photo, dye],
    pack(tile) {
      const { colour } = stocks;
      words.fill(byteOf(colour, 2) | (colour & 0xff00) | (byteOf(colour, 0) << 16));
      if (!(lines.awake[tile] | photo.awake[tile])) return bytes;
      for (let n = 0, first = lines.tileStart(tile); n < 256; n++) {
        const spot = lines.indexInTile(first, n);
        const word = photo.data[spot];
        for (let at = 0; word !== 0 && at < 3; at++)
          bytes[4 * n + at] =
            lerp(bytes[4 * n + at], byteOf(word, 2 - at), byteOf(word, 3) / 255) + 0.5;
        bytes[4 * n + 3] = lines.data[spot];
      }
      return bytes;
    },
  };
}
