import { restartBusyPage, startBusyPage } from '../busy-page';
import { createFloor } from '../discs/floor';
import { ours } from '../discs/ours';
import { countGases, ourDraught } from '../draught';
import { GarbageMeter } from '../heap';
import { type Row, round } from '../row';
import { wetPage } from '../wet-page';
import { settlePage } from './settled';

const STEPS = 100;

/** Until the engine has optimised a function, all of its fractions are garbage. */
function garbageOf(work: { step(): void }, warmUp: number, between?: () => void): number {
  const meter = new GarbageMeter();
  const step = (): void => work.step();
  for (let i = -warmUp; i < STEPS; i++) {
    between?.();
    if (i < 0) step();
    else meter.measure(step);
  }
  return meter.median;
}

function busyGarbage(): number {
  return garbageOf(restartBusyPage(startBusyPage().playTo().world), 0);
}

function bytes(count: number): string {
  return count < 1000 ? `${count} B` : `${round(count / 1000)} KB`;
}

export const garbage: Row = {
  id: 'garbage',
  work: 'Garbage from a steady step',
  target: 'none',
  run() {
    const draught = ourDraught(countGases());
    const steady = Object.entries({
      settled: garbageOf(settlePage(), 30_000),
      wet: garbageOf(wetPage(), 2000),
      air: garbageOf(draught, 10_000, draught.stir),
      '350 bodies': garbageOf(ours(createFloor(350)), 2000),
    });
    return {
      figure: steady.map(([name, count]) => `${name} ${bytes(count)}`).join(', '),
      isMet: steady.every(([, count]) => count === 0),
      details: [`the busy page, which is not steady, with its touches: ${bytes(busyGarbage())}`],
    };
  },
};
