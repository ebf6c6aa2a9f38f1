import { Framer } from '@splodge/host';
import type { ScenePlayer } from '@splodge/scene';
import { BUSY_STEPS, insistOnBusy, restartBusyPage, startBusyPage } from '../busy-page';
import { type Row, round, timings } from '../row';
import { sharesOf } from '../shares';
import { race, Samples, time } from '../timing';
import { Yardstick } from '../yardstick';

const TURN = 30;

/** Plays the scene through with a frame after each step, as the worker does. */
function timeFrames(player: ScenePlayer): Samples {
  const framer = new Framer(player.world);
  const frames = new Samples();
  framer.take();
  while (!player.isOver) {
    player.step();
    frames.values.push(time(() => void framer.take()));
  }
  return frames;
}

export const busy: Row = {
  id: 'busy',
  work: 'The busy page',
  target: 'median ≤ 0.5 yardstick, p99 ≤ 1',
  run({ shares }) {
    // The first two playings also warm the engine up.
    const { world } = startBusyPage().playTo();
    const frames = timeFrames(restartBusyPage(world));
    const player = restartBusyPage(world);
    const step = (): void => player.step();
    const prepare = (): void => insistOnBusy(world);
    const { ours, yardstick } = race(
      { ours: { step, prepare, turn: TURN }, yardstick: new Yardstick() },
      BUSY_STEPS / TURN,
      0,
    );
    const median = ours.median / yardstick.median;
    const p99 = ours.p99 / yardstick.median;
    const details = [
      timings('a step', ours),
      timings('the yardstick', yardstick),
      timings('packing a frame', frames),
    ];
    if (shares) {
      const again = restartBusyPage(world);
      details.push(sharesOf(world, () => again.playTo()));
    }
    return {
      figure: `median ${round(median)} yardstick, p99 ${round(p99)}`,
      isMet: median <= 0.5 && p99 <= 1,
      details,
    };
  },
};
