import { plugins } from '@splodge/preset';
import { startScene } from '@splodge/scene';
import { BUSY_SCENE } from '../busy-page';
import { clockOverhead, type KernelClock, withClocks } from '../kernel-clocks';
import { insist, ms, type Row, round } from '../row';
import { Samples } from '../timing';

const WARM_UP = 60;
const STEPS = 60;

/** The busy page with clocks on its kernels. `step` gives the time in each one that it called. */
function clockedPage(wasm: boolean): { step(): Map<string, number>; hash(): string } {
  const clocks = new Map<string, KernelClock>();
  const overhead = clockOverhead();
  const player = startScene(BUSY_SCENE, { plugins: withClocks(plugins, clocks), wasm });
  return {
    step() {
      player.step();
      const called = [...clocks].filter(([, clock]) => clock.calls > 0);
      return new Map(called.map(([name, clock]) => [name, clock.lap(overhead)]));
    },
    hash: () => player.world.hash(),
  };
}

export const kernels: Row = {
  id: 'kernels',
  work: 'Each WASM kernel against its twin, on the busy page',
  target: '4 times as fast',
  run() {
    // The two make the very same calls, so each step gives a ratio.
    const [wasm, twins] = [clockedPage(true), clockedPage(false)];
    const laps = new Map<string, { fast: Samples; ratios: Samples }>();
    for (let step = -WARM_UP; step < STEPS; step++) {
      const [fast, slow] = [wasm.step(), twins.step()];
      for (const [name, spent] of step < 0 ? [] : fast) {
        const lap = laps.get(name) ?? { fast: new Samples(), ratios: new Samples() };
        lap.fast.values.push(spent);
        lap.ratios.values.push((slow.get(name) ?? 0) / spent);
        laps.set(name, lap);
      }
    }
    insist(wasm.hash() === twins.hash(), 'the twins made another page');
    const sorted = [...laps].sort(([, a], [, b]) => a.ratios.median - b.ratios.median);
    const ratios = sorted.map(([, lap]) => lap.ratios.median);
    return {
      figure: `from ${round(ratios[0])} (${sorted[0][0]}) to ${round(Math.max(...ratios))} times`,
      isMet: ratios[0] >= 4,
      details: sorted.map(
        ([name, lap]) =>
          `${name}: ${round(lap.ratios.median)} times; ${ms(lap.fast.median)} a step`,
      ),
    };
  },
};
