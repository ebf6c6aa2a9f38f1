import { World } from '@splodge/kernel';
import { expect, test } from 'vitest';
import { ScenePlayer } from '../src';

test('a thing with no id is never called what the scene calls another, earlier or later', () => {
  const ids = [];
  const setup = (context) => context.kind({ id: 'mug', place: ({ id }) => ids.push(id) });
  const world = new World({ plugins: [{ id: 'mugs', version: '1.0.0', setup }] });
  const steps = ['mug-2', undefined, undefined, 'mug-1'].map((id, at) => {
    return { at, do: 'place', kind: 'mug', x: 1, y: 1, id };
  });
  new ScenePlayer({ splodge: 1, seconds: 3, steps }, world).playTo();
  expect(ids).toEqual(['mug-2', 'mug-3', 'mug-4', 'mug-1']);
});
