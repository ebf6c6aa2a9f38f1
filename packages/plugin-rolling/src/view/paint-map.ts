import type { ShadedInputs } from '@splodge/view';
import { channelOf } from '../figures';
import { PATCH_MIDDLES } from '../patches';

const WIDTH = 64;
const HEIGHT = 32;
/** The cosine of the angle over which a patch's colour fades out: a little over one patch. */
const FADE = Math.cos(0.19);

type Blend = { patch: number; weight: number }[];
/** For each patch, the texels that it shows in and how much. */
let stains: { texels: number[]; weights: number[] }[] | undefined;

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

function findStains(): NonNullable<typeof stains> {
  const found = PATCH_MIDDLES.map(() => ({ texels: [] as number[], weights: [] as number[] }));
  for (let texel = 0; texel < WIDTH * HEIGHT; texel++) {
    for (const { patch, weight } of blendAt(texel)) {
      found[patch].texels.push(texel);
      found[patch].weights.push(weight);
    }
  }
  return found;
}

const map = { width: WIDTH, height: HEIGHT, bytes: new Uint8Array(4 * WIDTH * HEIGHT) };

/** The paint on a skin as a smooth premultiplied image. The image is reused. */
export function paintMap(colours: Float32Array): ShadedInputs['texels'] {
  stains ??= findStains();
  const { bytes } = map;
  bytes.fill(0);
  for (let patch = 0; patch < stains.length; patch++) {
    const colour = colours[patch];
    if (colour === 0) continue;
    const { texels, weights } = stains[patch];
    const alpha = 255 * channelOf(colour, 3);
    const red = channelOf(colour, 2);
    const green = channelOf(colour, 1);
    const blue = channelOf(colour, 0);
    for (let n = 0; n < texels.length; n++) {
      const at = 4 * texels[n];
      const cover = weights[n] * alpha;
      bytes[at] += cover * red;
      bytes[at + 1] += cover * green;
      bytes[at + 2] += cover * blue;
      bytes[at + 3] += cover;
    }
  }
  return map;
}
