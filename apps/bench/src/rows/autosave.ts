import { STEPS_PER_SECOND } from '@splodge/kernel';
import { Dice } from '@splodge/math';
import { LiveHost } from '../live-host';
import { worst } from '../measure';
import { playedFile } from '../played/pages';
import { SEEDS } from '../played/plays';
import { insist, ms, type Row, round } from '../row';
import { Samples } from '../timing';

const SECOND = STEPS_PER_SECOND;

export const autosave: Row = {
  id: 'autosave',
  work: 'Autosaves of a played page',
  target: 'a stroke’s save costs ≤ a quarter of a whole one; ≤ 4 saves in an untouched minute',
  needsPages: true,
  async run(options) {
    const host = new LiveHost();
    const { saves } = host;
    const pages = [];
    for (const seed of SEEDS) {
      const dice = new Dice(seed);
      await host.open(playedFile(options, seed));
      await host.stroke('brush', dice);
      await host.run(15 * SECOND);
      const [whole] = saves.splice(0);
      await host.run(60 * SECOND);
      const idle = saves.splice(0).length;
      for (let strokes = 0; strokes < 15; strokes++) {
        await host.stroke('brush', dice);
        await host.run(2 * SECOND);
      }
      insist(saves.length >= 4, 'strokes were not saved');
      const stroke = new Samples(saves).median;
      const detail = `seed ${seed}: the first save ${ms(whole)}, and a stroke's ${ms(stroke)}; ${idle} untouched`;
      pages.push({ share: stroke / whole, idle, detail });
    }
    const [share, idle] = [worst(pages, 'share'), worst(pages, 'idle')];
    return {
      figure: `${round(share)} of a whole one; ${idle} saves`,
      isMet: share <= 0.25 && idle <= 4,
      details: pages.map(({ detail }) => detail),
    };
  },
};
