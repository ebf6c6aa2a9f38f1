import { choosePlugins, PAGE_HEIGHT, PAGE_WIDTH, World } from '@splodge/kernel';
import { createLoad, paper } from '@splodge/plugin-paper';
import { plugins } from '@splodge/preset';
import { smoothDepth } from './yardstick';

/** The paper alone, with the yardstick's depths and three pigments in every cell of the top `rows`. */
export function wetPage(rows = PAGE_HEIGHT): World {
  const world = new World({ plugins: choosePlugins(plugins, ['paper']) });
  const api = world.api(paper);
  const load = createLoad();
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < PAGE_WIDTH; x++) {
      api.make(load, 'bench', 'water', smoothDepth(x, y));
      api.makeColour(load, 'bench', '#1f6fe0', 0.1 + x / PAGE_WIDTH / 2);
      api.makeColour(load, 'bench', '#ffdf20', 0.1 + y / PAGE_HEIGHT / 2);
      api.makeColour(load, 'bench', '#e0288c', 0.6 - x / PAGE_WIDTH / 2);
      api.give(y * PAGE_WIDTH + x, load, 1);
    }
  }
  return world;
}
