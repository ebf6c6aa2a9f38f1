import { choosePlugins, DT, type Plugin } from '@splodge/kernel';
import fc from 'fast-check';
import { type Antic, anticsFor } from './antics';
import { type Fault, Monkey } from './monkey';

export interface MonkeyOptions {
  readonly plugins: readonly Plugin[];
  /** The layers whose values may be negative. */
  readonly signed: readonly string[];
  /** The same seed plays the same game. An odd one uses a random subset of the plugins. */
  readonly seed: number;
  /** About half a second passes for each. */
  readonly antics: number;
  /** How many more games may be played to shrink a fault. */
  readonly shrinks?: number;
}

export interface MonkeyReport {
  /** Seconds of page time, without the shrinking. */
  readonly seconds: number;
  readonly plugins: number;
  readonly found?: Fault;
}

function pluginsFor({ plugins, seed }: MonkeyOptions): readonly Plugin[] {
  if (seed % 2 === 0) return plugins;
  const ids = fc.noBias(
    fc.subarray(
      plugins.map(({ id }) => id),
      { minLength: 1, maxLength: 8 },
    ),
  );
  return choosePlugins(plugins, fc.sample(ids, { seed, numRuns: 1 })[0]);
}

/**
 * Leaves out runs of antics, long ones first, while the same fault stays. A game takes seconds, and
 * fast-check's own shrinking, which goes a field at a time, would need thousands.
 */
function shrink(monkey: Monkey, antics: readonly Antic[], first: Fault, tries: number): Fault {
  let [kept, best] = [antics, first];
  for (let run = kept.length >> 1; run > 0; run >>= 1) {
    for (let end = kept.length; end > 0 && tries-- > 0; end -= run) {
      const from = Math.max(0, end - run);
      const gap = kept.slice(from, end).reduce((steps, { pause }) => steps + pause, 0);
      // The rest keep their times, unless nothing comes before them.
      const before = kept
        .slice(0, from)
        .map((one, at) => (at === from - 1 ? { ...one, pause: one.pause + gap } : one));
      const fewer = [...before, ...kept.slice(end)];
      const found = monkey.play(fewer);
      if (found?.fault === first.fault) [kept, best] = [fewer, found];
    }
  }
  return best;
}

/** One game by a monkey with ten fingers, who uses all that the plugins bring. */
export function unleashMonkey(options: MonkeyOptions): MonkeyReport {
  const { seed, signed, shrinks = 100 } = options;
  const plugins = pluginsFor(options);
  const monkey = new Monkey(plugins, signed, seed);
  const antics = fc.sample(fc.noBias(anticsFor(monkey.world)), { seed, numRuns: options.antics });
  const found = monkey.play(antics);
  const report = { seconds: monkey.played * DT, plugins: plugins.length };
  return found ? { ...report, found: shrink(monkey, antics, found, shrinks) } : report;
}
