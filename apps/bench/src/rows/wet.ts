import { paper } from '@splodge/plugin-paper';
import { wetShare } from '../busy-page';
import { insist, type Row, round, timings } from '../row';
import { race } from '../timing';
import { wetPage } from '../wet-page';
import { Yardstick } from '../yardstick';

export const wet: Row = {
  id: 'wet',
  work: 'A fully wet page, with all that paper does',
  target: '≤ 0.5 yardstick',
  run() {
    const world = wetPage();
    const { water, soaked, wash, settled } = world.api(paper).sheet;
    const before = world.mark();
    world.step();
    world.step();
    const prepare = (): void => insist(wetShare(world) > 0.99, 'the page has dry patches');
    const copies = [water, soaked, ...wash, ...settled]
      .filter(({ data, newest }) => newest > before && data.some((amount) => amount !== 0))
      .map(({ data }) => ({ data, copy: data.slice() }));
    const copyAll = (): void => {
      for (const { data, copy } of copies) copy.set(data);
    };
    const { ours, yardstick, copying } = race(
      {
        ours: { step: () => world.step(), prepare, turn: 10, batch: 2 },
        yardstick: new Yardstick(),
        copying: { step: copyAll, turn: 10 },
      },
      15,
    );
    const ratio = ours.median / yardstick.median;
    return {
      figure: `${round(ratio)} yardstick; ${round(ours.median / copying.median)} times a copy of its layers`,
      isMet: ratio <= 0.5,
      details: [
        timings('a step', ours),
        timings('the yardstick', yardstick),
        timings(`copying the ${copies.length} layers of water and pigment in use`, copying),
      ],
    };
  },
};
