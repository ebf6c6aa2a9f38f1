import { expect, test } from 'vitest';
import { views } from '../src/view';

/** The shaders that a view's figures draw with, over every sort of thing and both ends of each field. */
function shadersUsedBy({ figures = [] }) {
  const used = new Set();
  const note = (shader) => used.add(shader);
  const painter = new Proxy(
    { time: 0, reducedMotion: true, isTurned: false, shaded: note, shadedMesh: note },
    { get: (own, name) => own[name] ?? (() => {}) },
  );
  for (const { figure, draw } of figures) {
    for (let sort = 0; sort < 12; sort++) {
      for (const value of [-1, 1]) {
        const pose = { ...Object.fromEntries(figure.fields.map((name) => [name, value])), sort };
        try {
          draw(painter, pose, new Float32Array(0));
        } catch {
          // There is no such sort, or no such pose.
        }
      }
    }
  }
  return used;
}

test('each view declares just the shaders that it draws with, so that all are compiled early', () => {
  for (const view of views) expect(new Set(view.shaders), view.id).toEqual(shadersUsedBy(view));
});
