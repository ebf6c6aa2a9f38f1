/** No sample ever passes this share of full scale. */
const CEILING = 0.9;
/** The curve takes in this many times full scale before it goes flat. */
const HEADROOM = 4;
const CURVE_POINTS = 2049;

/** y = ceiling·tanh(x/ceiling): straight for quiet sounds, and round where loud ones would clip. */
function softCurve(): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: CURVE_POINTS }, (_, i) => {
    const x = HEADROOM * ((2 * i) / (CURVE_POINTS - 1) - 1);
    return CEILING * Math.tanh(x / CEILING);
  });
}

/** Returns the way in. A compressor turns a pile of sounds down, and a soft curve rounds what it misses. */
export function createLimiter(into: AudioNode): AudioNode {
  const { context } = into;
  const compressor = new DynamicsCompressorNode(context, {
    threshold: -12,
    knee: 10,
    ratio: 14,
    attack: 0.002,
    release: 0.15,
  });
  compressor
    .connect(new GainNode(context, { gain: 1 / HEADROOM }))
    .connect(new WaveShaperNode(context, { curve: softCurve() }))
    .connect(into);
  return compressor;
}
