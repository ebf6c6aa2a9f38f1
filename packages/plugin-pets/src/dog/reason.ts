import { DT, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, smoothstep } from '@splodge/math';
import { REASON_FIGURE } from '../figures';
import type { Kit } from '../kit';
import type { Pet } from '../mind';

/** Seconds that the card shows, which is time enough to ask a grown-up, and that it takes to open. */
const SHOWS = 9;
const OPENS = 0.25;
/** Cells: half of the card's width, and how far above or below the dog it stands. */
const HALF_WIDTH = 84;
const OFFSET = 100;

/** Returns what tells the child why the dog leaves chocolate. A page is told only once. */
export function createReason(kit: Kit): (pet: Pet) => void {
  const { context } = kit.world;
  const { state, hooks } = context;
  const pose = { x: 0, y: 0, open: 0 };

  const pass = (seconds: number): void => {
    if (!state.card) return;
    state.card.age += seconds;
    if (state.card.age >= SHOWS) state.card = null;
  };
  context.onStep('fade', () => pass(DT));
  context.on(hooks.skip, pass);
  context.on(hooks.show, (list) => {
    const { card } = state;
    if (!card) return;
    pose.x = card.x;
    pose.y = card.y;

    pose.open = smoothstep(Math.min(card.age, SHOWS - card.age) / OPENS);
    list.add(REASON_FIGURE, pose);
  });

  return (pet) => {
    if (state.isTold) return;
    state.isTold = true;
    const x = clamp(pet.x, HALF_WIDTH, PAGE_WIDTH - HALF_WIDTH);
    const y = pet.y + (pet.y >= PAGE_HEIGHT / 2 ? -OFFSET : OFFSET);
    state.card = { x, y, age: 0 };
    kit.tell('explained', pet);
  };
}
