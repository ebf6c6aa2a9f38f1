import { expect, test } from 'vitest';
import { views } from '../src/view';

/** The bands of the sprites that a tool's view paints. */
function bandsOf(tool, pose) {
  const bands = [];
  const ignore = () => {};
  const sprite = (_, { band }) => bands.push(band);
  const painter = { time: 0, sprite, shadow: ignore, roundShadow: ignore, shaded: ignore };
  const held = { tool, x: 200, y: 200, vx: 0, vy: 0, age: 1, size: 0.4, with: '', colour: '' };
  views.find(({ tools }) => tools?.[tool]).tools[tool](painter, { ...held, pose: 0, ...pose });
  return bands;
}

test.each(['hammer', 'rolling-pin', 'iron', 'match'])(
  'a hovering %s is out of sight near an animal',
  (tool) => {
    expect(bandsOf(tool, { down: false, toAnimal: 40 })).toEqual([]);
    expect(bandsOf(tool, { down: false, toAnimal: 200 })).toContain('tools');
  },
);

test('the ball of string rolls beneath the animals', () => {
  expect(bandsOf('string', { down: true, pose: 1 })).toEqual(['things']);
});
