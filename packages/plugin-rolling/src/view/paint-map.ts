import type { ShadedInputs } from '@splodge/view';
import { channelOf } from '../figures';
import { PATCH_MIDDLES } from '../patches';

const WIDTH = 64;
const HEIGHT = 32;
/** The cosine of the angle over which a patch's colour fades out: a little over one patch. */
const FADE = Math.cos(0.19);

type Blend = { patch: number; weight: number }[];
/** For each patch, the texels that it shows in. Each is its number times 512, plus its weight in 256ths. */
let stains: Int32Array[] | undefined;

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

function findStains(): Int32Array[] {
  const found = PATCH_MIDDLES.map((): number[] => []);
  for (let texel = 0; texel < WIDTH * HEIGHT; texel++) {
    // Rounded down, so that a texel's sum never carries into the next channel.
    for (const { patch, weight } of blendAt(texel))
      found[patch].push((texel << 9) | Math.floor(256 * weight));
  }
  return found.map((texels) => Int32Array.from(texels));
}

const words = new Int32Array(WIDTH * HEIGHT);
const map = { width: WIDTH, height: HEIGHT, bytes: new Uint8Array(words.buffer) };

/** The paint on a skin as a smooth premultiplied image. The image is reused. */
export function paintMap(colours: Float32Array): ShadedInputs['texels'] {
  stains ??= findStains();
  words.fill(0);
  for (let patch = 0; patch < stains.length; patch++) {
    const colour = colours[patch];
    if (colour === 0) continue;
    const stain = stains[patch];
    const alpha = 255 * channelOf(colour, 3);
    // Two channels to a word, with room between them, are weighed by one multiplication.
    const redBlue = (alpha * channelOf(colour, 2)) | ((alpha * channelOf(colour, 0)) << 16);
    const greenAlpha = (alpha * channelOf(colour, 1)) | (alpha << 16);
    for (let n = 0; n < stain.length; n++) {
      const weight = stain[n] & 511;
      const low = (Math.imul(redBlue, weight) >> 8) & 0x00ff00ff;
      const high = Math.imul(greenAlpha, weight) & 0xff00ff00;
      words[stain[n] >> 9] += low | high;
    }
  }
  return map;
}
