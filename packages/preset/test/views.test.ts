import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { heat } from '@splodge/plugin-heat';
import { findViewFaults } from '@splodge/testkit/faults';
import { loadCards } from '@splodge/view';
import { beforeAll, expect, test } from 'vitest';
import { plugins } from '../src';
import { views } from '../src/view';

/** Each card that was earned, and whether the paper was alight then. */
const earnings = [];
/** The check plays every card's hint, so this listens in and spares playing them again. */
const listener = {
  id: 'listener',
  version: '1.0.0',
  requires: { heat: '^1.0.0' },
  setup(context) {
    const { isBurning } = context.require(heat);
    context.onEvent('discovered', ({ id }) =>
      earnings.push({ id, isAlight: isBurning(PAGE_WIDTH / 2, PAGE_HEIGHT / 2, PAGE_WIDTH) }),
    );
  },
};

let faults = [];
beforeAll(async () => {
  faults = await findViewFaults({ plugins: [...plugins, listener], views });
});

test('our views name only what exists, and draw and voice all that our plugins do', () => {
  expect(faults).toEqual([]);
});

test('every hint earns its card, and none sets the paper alight', async () => {
  const ids = (await loadCards(views)).map(({ id }) => id);
  expect(new Set(earnings.map(({ id }) => id))).toEqual(new Set(ids));
  expect(earnings.filter(({ isAlight }) => isAlight)).toEqual([]);
});
