import {
  cellIndex,
  type Layer,
  type Look,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  type Picture,
  SQUARE,
  TILE,
} from '@splodge/kernel';
import { clamp } from '@splodge/math';
import { SHUT_STEPS } from './chamber';
import { CHAMBER, FLAMES, PICTURES, THICKEST } from './figures';
import { BRIGHTNESS } from './fire-rules';
import type { HeatContext } from './state';
import type { Tongues } from './tongues';
import type { Warmth } from './warmth';

/** A picture with one layer in each channel. `paint` writes a layer's tile into every fourth byte from `at`. */
function pictureOf<T extends 'u8' | 'f32'>(
  id: string,
  follows: Layer<T>[],
  paint: (layer: Layer<T>, first: number, texels: Uint8Array, at: number) => void,
): Picture {
  const { width, height } = follows[0];
  const texels = new Uint8Array(4 * TILE * TILE);
  const pack = (tile: number): Uint8Array => {
    for (let channel = 0; channel < follows.length; channel++)
      paint(follows[channel], follows[0].tileStart(tile), texels, channel);
    return texels;
  };
  return { id, width, height, planes: 1, format: 'rgba8', follows, pack };
}

/** The square root keeps thin wisps from falling into bands. */
function paintGas(
  { data, width }: Layer<'f32'>,
  first: number,
  texels: Uint8Array,
  at: number,
): void {
  for (let n = 0; n < TILE * TILE; n++) {
    const gas = data[first + (n >> 4) * width + (n & 15)];
    texels[at + 4 * n] = gas > 0 ? 255 * Math.sqrt(Math.min(1, gas / THICKEST)) + 0.5 : 0;
  }
}

const EMBER_BYTES = Uint8Array.from(BRIGHTNESS, (brightness) => 255 * brightness + 0.5);

function paintEmbers(
  { data, width }: Layer<'u8'>,
  first: number,
  texels: Uint8Array,
  at: number,
): void {
  for (let n = 0; n < TILE * TILE; n++)
    texels[at + 4 * n] = EMBER_BYTES[data[first + (n >> 4) * width + (n & 15)]];
}

/** The mean temperature, the cells that are alight, and the gases, in a look's rectangle. */
function read({ rect }: Look, { layers }: HeatContext, warmth: Warmth): Record<string, number> {
  const [left, right] = [rect[0], rect[0] + rect[2]].map((x) =>
    clamp(Math.ceil(x - 0.5), 0, PAGE_WIDTH),
  );
  const [top, bottom] = [rect[1], rect[1] + rect[3]].map((y) =>
    clamp(Math.ceil(y - 0.5), 0, PAGE_HEIGHT),
  );
  let [celsius, burning, smoke, steam] = [0, 0, 0, 0];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const coarse = layers.smoke.indexAt(x, y);
      celsius += warmth.at(x + 0.5, y + 0.5);
      if (layers.flame.data[cellIndex(x, y)]) burning++;
      smoke += layers.smoke.data[coarse] / (SQUARE * SQUARE);
      steam += layers.steam.data[coarse] / (SQUARE * SQUARE);
    }
  }
  const cells = (right - left) * (bottom - top);
  const temperature = cells > 0 ? celsius / cells : warmth.at(left, top);
  return { temperature, burning, smoke, steam };
}

/** All that heat hands to its view and to a report. */
export function showHeat(context: HeatContext, warmth: Warmth, tongues: Tongues): void {
  const { state, layers, hooks } = context;
  context.picture(pictureOf(PICTURES.gases, [layers.smoke, layers.steam], paintGas));
  context.picture(pictureOf(PICTURES.embers, [layers.flame], paintEmbers));

  context.on(hooks.show, (list) => {
    if (state.isBurning) list.add(FLAMES, {}, tongues.now());
    if (state.ambient !== 0) {
      const shut = state.chamber ? state.chamberSteps / SHUT_STEPS : 1;
      list.add(CHAMBER, { ambient: state.ambient, shut });
    }
  });
  context.on(hooks.look, (look) => {
    if (!look.onlyThings) look.readings.heat = read(look, context, warmth);
  });
}
