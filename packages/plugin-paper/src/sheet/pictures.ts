import { cellInTile, type Layer, PAGE_HEIGHT, PAGE_WIDTH, type Picture } from '@splodge/kernel';
import { PICTURES } from '../figures';
import type { Internals } from '../internals';
import { PLANE } from '../kernels/constants';

const SIZE = { width: PAGE_WIDTH, height: PAGE_HEIGHT };

/** What the sheet's shader reads. kernels/pack.ts says what is in the three pictures of half floats. */
export function createPictures({ context, kernels, sheet }: Internals): Picture[] {
  const { water, soaked, wash, settled, dried, goop, tint, set, film, dust, grain, dent, scorch } =
    sheet;

  const texels = new Uint8Array(256 * 4);
  const paper: Picture = {
    id: PICTURES.sheet,
    ...SIZE,
    planes: 1,
    format: 'rgba8',
    follows: [context.layers.dye, dent, scorch],
    pack(tile) {
      for (let n = 0, first = grain.tileStart(tile); n < 256; n++) {
        const cell = cellInTile(first, n);
        texels[4 * n] = 255 * grain.data[cell];
        texels[4 * n + 1] = dent.data[cell];
        texels[4 * n + 2] = scorch.data[cell];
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
