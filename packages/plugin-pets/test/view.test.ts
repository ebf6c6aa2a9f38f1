import { expect, test } from 'vitest';
import { petsView } from '../src/view';
import { open } from './open';

/** What the view asks a painter to draw for the page as it is now. */
function paint(page) {
  const calls = [];
  const note = (art, place) =>
    calls.push({ art, numbers: [...(place.positions ?? [place.x, place.y])], tint: place.tint });
  const painter = {
    time: 1,
    reducedMotion: false,
    sprite: note,
    mesh: note,
    shadow: note,
    line() {},
  };
  page.world.hooks.show.call({
    add(figure, pose, extra) {
      petsView.figures.find((view) => view.figure === figure).draw(painter, pose, extra);
    },
  });
  return calls;
}

test('through a lively quarter of a minute every part is drawn somewhere, and every sound has a voice', () => {
  const page = open(2)
    .place('cat', 350, 150, { asleep: true })
    .place('dog', 140, 220)
    .use(
      'laser',
      [
        [60, 60],
        [400, 300],
      ],
      3,
    );
  for (let look = 0; look < 24; look++) {
    expect(
      paint(page.wait(0.5))
        .flatMap(({ numbers }) => numbers)
        .every(Number.isFinite),
    ).toBe(true);
  }
  const voices = new Set(page.sounds.map(({ voice }) => voice));
  expect(voices.size).toBeGreaterThan(3);
  expect(Object.keys(petsView.voices)).toEqual(expect.arrayContaining([...voices]));
});

test('red paint shows on the paws that have walked through it', () => {
  const reds = (page) =>
    paint(page.place('dog', 100, 192, { vx: 120 }).wait(0.6)).filter(
      ({ tint }) => tint >> 16 > 1.5 * (tint & 255),
    );
  expect(reds(open())).toEqual([]);
  expect(
    reds(open().spread('paint', [130, 192], 32, 1, { colour: '#e8433f' })).length,
  ).toBeGreaterThanOrEqual(2);
});
