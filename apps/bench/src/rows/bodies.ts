import { bouncing, createFloor, insistOnBumps } from '../discs/floor';
import { ours } from '../discs/ours';
import { peersOn } from '../discs/peers';
import { type Row, timings } from '../row';
import { race } from '../timing';

export function bodiesRow(count: number): Row {
  return {
    id: `bodies-${count}`,
    work: `${count} bouncing bodies`,
    target: 'none: it is a comparison',
    async run() {
      const floor = createFloor(count);
      const engines = Object.entries({ ours: ours(floor), ...(await peersOn(floor)) });
      const runners = engines.map(([name, engine]) => [name, bouncing(engine, floor)] as const);
      const rounds = Math.ceil(600 / Math.sqrt(count));
      const times = race(Object.fromEntries(runners), rounds, Math.ceil(rounds / 2));
      for (const [name, engine] of engines) {
        insistOnBumps(name, engine, floor);
        engine.free?.();
      }
      const [[name, fastest]] = Object.entries(times)
        .filter(([engine]) => engine !== 'ours')
        .sort(([, a], [, b]) => a.median - b.median);
      const ratio = fastest.median / times.ours.median;
      return {
        figure: `${ratio.toFixed(2)} times as fast as ${name}`,
        details: Object.entries(times).map(([engine, samples]) => timings(engine, samples)),
      };
    },
  };
}
