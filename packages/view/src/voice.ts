/** One oscillator, or a burst of noise, with a soft attack and an exponential fade. */
export interface Note {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Hz at the start, and at the end if it glides. For noise, the middle of its band. */
  readonly from: number;
  readonly to?: number;
  readonly seconds: number;
  /** From 0 to 1, at full loudness. */
  readonly gain: number;
  /** Seconds after the sound starts. */
  readonly delay?: number;
  /** Seconds to reach full strength. The default is 0.005. */
  readonly attack?: number;
  /** For noise, how narrow its band is: 0.5 is a hiss and 12 almost a whistle. The default is 1. */
  readonly q?: number;
  /** Takes the edge off, above this many Hz. */
  readonly lowpass?: number;
  /** Vibrato: `rate` in Hz, `depth` as a share of the frequency. */
  readonly wobble?: { readonly rate: number; readonly depth: number };
}

export type Voice = readonly Note[];
