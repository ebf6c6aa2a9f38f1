import { type Layer, PAGE_HEIGHT, PAGE_WIDTH, type Picture, TILE } from '@splodge/kernel';
import { PICTURES } from '../figures';
import type { Internals } from '../internals';
import { PLANE } from '../kernels/constants';

const SIZE = { width: PAGE_WIDTH, height: PAGE_HEIGHT };

/** What the sheet's shader reads. kernels/pack.ts says what is in the three pictures of half floats. */
export function createPictures({ context, kernels, sheet }: Internals): Picture[] {
  const { water, soaked, wash, settled, dried, goop, tint, set, film, dust, grain, dent, scorch } =
    sheet;

  const words = new Int32Array(256);
  const texels = new Uint8Array(words.buffer);
  const paper: Picture = {
    id: PICTURES.sheet,
    ...SIZE,
    planes: 1,
    format: 'rgba8',
    follows: [context.layers.dye, dent, scorch],
    pack(tile) {
      const [grains, dents, scorches] = [grain.data, dent.data, scorch.data];
      for (let n = 0, cell = grain.tileStart(tile); n < 256; cell += PAGE_WIDTH - TILE) {
        for (const end = n + TILE; n < end; n++, cell++)
          words[n] = ((255 * grains[cell]) & 255) | (dents[cell] << 8) | (scorches[cell] << 16);
      }
      return texels;
    },
  };

  const halfFloats = (
    id: string,
    planes: number,
    kernel: (cell: number) => void,
    follows: Layer[],
  ): Picture => {
    const { buffer, byteOffset } = context.scratch.texels;
    const bytes = new Uint8Array(buffer, byteOffset, planes * PLANE);
    const pack = (tile: number): Uint8Array => {
      kernel(grain.tileStart(tile));
      return bytes;
    };
    return { id, ...SIZE, planes, format: 'rgba16f', follows, pack };
  };

  const wet = [water, soaked, sheet.rubbed, ...wash, ...settled, ...dried];
  return [
    paper,
    halfFloats(PICTURES.wash, 2, kernels.packWash, wet),
    halfFloats(PICTURES.goop, 3, kernels.packGoop, [goop, ...tint, set, sheet.goopMaterial]),
    halfFloats(PICTURES.top, 3, kernels.packTop, [
      film,
      dust,
      sheet.filmMaterial,
      sheet.dustMaterial,
    ]),
  ];
}
