import { Outline } from '@splodge/math';
import { creatures } from '@splodge/plugin-creatures';
import { trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { begin } from '../src/mind';
import { petsView } from '../src/view';
import { CAT_COSTUME } from '../src/view/cat-art';
import { DOG_COSTUME } from '../src/view/dog-art';
import { animalOf, apart, footfalls, open } from './open';

/** Every part that is drawn on the pet, along the screen's axes. A mesh gives the points down its middle. */
function partsOf(page, isTurned) {
  const parts = [];
  const painter = {
    time: 0,
    reducedMotion: true,
    isTurned,
    shadow() {},
    sprite: (art, place) => place.band === 'animals' && parts.push({ art, ...place }),
  };
  painter.mesh = (art, { positions: at, uvs }, { band }) => {
    const rib = uvs.findIndex((u, n) => n % 2 === 0 && u > 0);
    // A picture has an empty margin at each end.
    for (let n = 2 * rib; band === 'animals' && n < at.length - 3 * rib; n += rib)
      parts.push({ art, x: (at[n] + at[n + rib - 2]) / 2, y: (at[n + 1] + at[n + rib - 1]) / 2 });
  };
  page.world.hooks.show.call({
    add: (figure, pose, extra) =>
      petsView.figures.find((view) => view.figure === figure).draw(painter, pose, extra),
  });
  return parts;
}

describe.each([
  ['cat', CAT_COSTUME],
  ['dog', DOG_COSTUME],
])('a %s', (kind, costume) => {
  describe.each(trials())('trial $seed', ({ seed, angle, at, along }) => {
    const doing = (act) => {
      const page = open(seed).place(kind, ...at(0), { angle });
      const { x, y, mind } = animalOf(page, kind);
      begin(Object.assign(mind, { goalX: x, goalY: y }), act, 9);
      return page;
    };

    test.each(['sitting', 'lying', 'sleeping'])(
      'has its face the right way up while %s, whichever way the page lies',
      (act) => {
        const page = doing(act).wait(3);
        for (const isTurned of [false, true]) {
          const face = partsOf(page, isTurned).find(({ art }) => art === costume.skull);
          expect(Math.cos(face.angle)).toBeGreaterThan(Math.cos(0.6));
        }
      },
    );

    test.each(['sitting', 'lying', 'sleeping', 'washing', 'shaking'])(
      'is drawn inside its outline all through %s, whichever way the page lies',
      (act) => {
        const page = doing(act);
        for (const seconds of [0.05, 0.1, 0.3, 1.5]) {
          const pet = animalOf(page.wait(seconds), kind);
          const outline = page.api(creatures).outlineOf(pet);
          // On a turned page, what is drawn is then turned a quarter anticlockwise about the pet.
          const turned = ({ x, y }) => ({ x: pet.x + y - pet.y, y: pet.y - x + pet.x });
          const parts = [...partsOf(page, false), ...partsOf(page, true).map(turned)];
          const isOut = ({ x, y }) => !outline.isNear(new Outline().add(0, x, y), 0.5);
          expect(parts.filter(isOut).map(({ x, y }) => [x - pet.x, y - pet.y])).toEqual([]);
        }
      },
    );

    test('is drawn with a paw on each print as it is made', () => {
      const { x: vx, y: vy } = along(36);
      const page = open(seed).place(kind, ...at(-40), { vx, vy });
      let seen = 0;
      page.wait(1.5, () => {
        const paws = partsOf(page, false).filter(({ art }) => art === costume.paw);
        for (const fall of footfalls(page).slice(seen))
          expect(Math.min(...paws.map((paw) => apart(paw, fall)))).toBeLessThan(0.01);
        seen = footfalls(page).length;
      });
      expect(seen).toBeGreaterThan(4);
    });
  });
});
