import type { ShadedInputs } from '@splodge/view';
import { channelOf } from '../figures';
import { PATCH_MIDDLES } from '../patches';

const WIDTH = 64;
const HEIGHT = 32;
/** The cosine of the angle over which a patch's colour fades out: a little over one patch. */
const FADE = Math.cos(0.19);

type Blend = { patch: number; weight: number }[];
let blends: Blend[] | undefined;

/** The patches that show in one texel of a map by longitude and latitude. */
function blendAt(texel: number): Blend {
  const longitude = (((texel % WIDTH) + 0.5) / WIDTH - 0.5) * 2 * Math.PI;
  const fromPole = ((Math.floor(texel / WIDTH) + 0.5) / HEIGHT) * Math.PI;
  const x = Math.sin(fromPole) * Math.cos(longitude);
  const y = Math.sin(fromPole) * Math.sin(longitude);
  const z = Math.cos(fromPole);
  const blend: Blend = [];
  for (let patch = 0; patch < PATCH_MIDDLES.length; patch++) {
    const middle = PATCH_MIDDLES[patch];
    const weight = middle.x * x + middle.y * y + middle.z * z - FADE;
    if (weight > 0) blend.push({ patch, weight });
  }
  const total = blend.reduce((sum, { weight }) => sum + weight, 0);
  return blend.map(({ patch, weight }) => ({ patch, weight: weight / total }));
}

const map = { width: WIDTH, height: HEIGHT, bytes: new Uint8Array(4 * WIDTH * HEIGHT) };

/** The paint on a skin as a smooth premultiplied image. The image is reused. */
export function paintMap(colours: Float32Array): ShadedInputs['texels'] {
  blends ??= Array.from({ length: WIDTH * HEIGHT }, (_, texel) => blendAt(texel));
  const { bytes } = map;
  bytes.fill(0);
  for (let texel = 0; texel < blends.length; texel++) {
    for (const { patch, weight } of blends[texel]) {
      const colour = colours[patch];
      if (colour === 0) continue;
      const cover = 255 * weight * channelOf(colour, 3);
      bytes[4 * texel] += cover * channelOf(colour, 2);
      bytes[4 * texel + 1] += cover * channelOf(colour, 1);
      bytes[4 * texel + 2] += cover * channelOf(colour, 0);
      bytes[4 * texel + 3] += cover;
    }
  }
  return map;
}
