import { creatures } from '@splodge/plugin-creatures';
import { paper } from '@splodge/plugin-paper';
import { paws } from '@splodge/plugin-paws';
import { senses } from '@splodge/plugin-senses';
import { openPage } from '@splodge/testkit';
import { pets } from '../src';

export const NEEDED = [senses, paper, paws, creatures];

export const open = (seed = 1, more = []) => openPage([...NEEDED, pets, ...more], { seed });

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
export const animalOf = (page, kind) =>
  page.api(creatures).animals.find((animal) => animal.kind === kind);
export const footfalls = (page) =>
  page.contacts.filter(({ maker, slip }) => maker === 'foot' && slip === 0);

export function shown(page) {
  const figures = [];
  page.world.hooks.show.call({
    add: (figure, pose, extra = []) =>
      figures.push({ ...pose, figure: figure.id, extra: [...extra] }),
  });
  return figures;
}
