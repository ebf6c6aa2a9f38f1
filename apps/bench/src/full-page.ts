import { PAGE_HEIGHT, PAGE_WIDTH, World } from '@splodge/kernel';
import { Dice } from '@splodge/math';
import { plugins } from '@splodge/preset';
import { insist } from './row';

/** Cells from the page's edge. */
const MARGIN = 25;
/** More taps than any tool needs to run out. */
const MOST_ROUNDS = 2000;

/** It comes from the shelf, so it picks up nothing that is there. */
function tap(world: World, dice: Dice, tool: string): void {
  const [x, y] = [PAGE_WIDTH, PAGE_HEIGHT].map((side) => dice.between(MARGIN, side - MARGIN));
  world.send({ do: 'touch', phase: 'down', finger: 'filler', tool, x, y, slidOn: true });
  world.send({ do: 'touch', phase: 'up', finger: 'filler' });
}

function wait(world: World, steps: number): World {
  for (let step = 0; step < steps; step++) world.step();
  return world;
}

/** A page on which these tools have been tapped in turn, at random places, until it has `count` things. */
export function strewnPage(seed: number, tools: readonly string[], count: number): World {
  const [world, dice] = [new World({ plugins, seed }), new Dice(seed)];
  for (let n = 0; n < MOST_ROUNDS && world.things().length < count; n++)
    tap(wait(world, 2), dice, tools[n % tools.length]);
  insist(world.things().length === count, `the page does not have ${count} things`);
  return wait(world, 60);
}

/** A page on which every tool that has a cap has been tapped until it ran out, with both pets. */
export function fullPage(seed: number): World {
  const [world, dice] = [new World({ plugins, seed }), new Dice(seed)];
  const withRoom = () => world.tools.list().filter((tool) => tool.isSpent?.() === false);
  // A pet's tool never runs out, since it goes on calling.
  const pets = ['cat', 'dog'];
  const left = () => withRoom().filter(({ id }) => !pets.includes(id));
  for (const pet of pets) tap(world, dice, pet);
  for (let round = 0; round < MOST_ROUNDS && left().length > 0; round++) {
    for (const { id } of left()) tap(world, dice, id);
    if (round % 4 === 0) world.step();
  }
  insist(left().length === 0, `there is room for more of ${left().map(({ id }) => id)}`);
  // Ants come in files, and the last take this long to set out.
  return wait(world, 10 * 60);
}
