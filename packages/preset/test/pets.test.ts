import { choosePlugins } from '@splodge/kernel';
import { openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const open = (ids, seed = 1) => openPage(choosePlugins(plugins, ['pets', ...ids]), { seed });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const kinds = (events) => events.map(({ kind }) => kind).sort();

/** The gap between a point and an animal's long body. */
function gapTo({ x, y, angle, radius, halfLength }, point) {
  const along = (point.x - x) * Math.cos(angle) + (point.y - y) * Math.sin(angle);
  const aside = (point.y - y) * Math.cos(angle) - (point.x - x) * Math.sin(angle);
  return Math.hypot(Math.max(0, Math.abs(along) - halfLength), aside) - radius;
}

test('a trotting dog blows out a candle by the air that it stirs, and a standing one does not', () => {
  const beside = () => open(['sticks', 'heat', 'air']).place('candle', 250, 148);
  const trotted = beside().place('dog', 100, 192, { vx: 125 });
  trotted.until(() => !trotted.thing('candle').lit, 2.5);
  expect(Math.hypot(...trotted.look([246, 144, 8, 8]).wind)).toBeGreaterThan(35);
  expect(beside().place('dog', 250, 192).wait(3).thing('candle').lit).toBe(true);
});

test("a cat's paw bursts a yolk", () => {
  const page = open(['lumps']).place('egg-yolk', 150, 206).place('cat', 80, 192, { vx: 38 });
  expect(kinds(page.wait(3).happened('burst'))).toEqual(['egg-yolk']);
});

test('the cat goes to sleep beside a hot cup, and not beside a cold one', () => {
  const page = open(['containers', 'heat', 'pantry'])
    .place('paper-cup', 150, 100)
    .place('mug', 380, 260)
    .place('cat', 200, 230);
  page.until(() => page.thing('cat').asleep, 40).wait(2);
  expect(gapTo(page.thing('cat'), page.thing('mug')) - 14).toSatisfy((gap) => gap > -1 && gap < 10);
  expect(page.thing('mug')).toMatchObject({ x: 380, y: 260, standing: true });
});

test.each(trials({ reach: 175, quick: 6, thorough: 30 }))(
  'the dog finds peanut butter 280 cells upwind that is put down with it, and eats it (seed $seed)',
  ({ seed, at, along }) => {
    const page = open(['smells', 'pantry'], seed)
      .send({ do: 'breeze', ...along(seed % 3 ? 16 : 30) })
      .spread('peanut-butter', at(-140), 8, 2)
      .place('dog', ...at(140), { angle: 1.7 * seed });
    page.until(() => page.thing('dog').doing === 'eating', 25);
    page.until(() => page.happened('ate').length > 0, 20);
    const { added, removed } = page.ledger.goop;
    expect(removed).toBeGreaterThan(0.9 * added);
  },
);

test('with no smell to follow, the dog misses food behind it and sees food ahead', () => {
  const doing = (angle) =>
    open(['pantry'])
      .spread('peanut-butter', [360, 192], 8, 2)
      .place('dog', 256, 192, { angle })
      .wait(1)
      .thing('dog').doing;
  expect([doing(Math.PI), doing(0)]).toEqual(['standing', 'eating']);
});

test('the dog eats a whole banana down to scraps', () => {
  const page = open(['lumps']).place('banana', 330, 192).place('dog', 220, 192);
  page.until(() => page.things.length === 1, 20);
  expect(page.ledger.goop.removed).toBeGreaterThan(0.8 * page.ledger.goop.added);
});

test('the dog sits by chocolate and leaves it, each time, and the reason is told only once', () => {
  const page = open(['pantry']).spread('chocolate', [350, 192], 9, 2).place('dog', 230, 192);
  page.until(() => page.happened('refused').length === 1, 8).wait(8);
  page
    .place('dog', 350, 80, { angle: Math.PI / 2 })
    .until(() => page.happened('refused').length === 2, 8);
  expect(page.happened('explained')).toHaveLength(1);
  expect(page.ledger.goop.removed).toBe(0);
});

test('the dog brings a thrown ball back, and sometimes keeps it', () => {
  const endings = new Set();
  for (let seed = 1; seed <= 8; seed++) {
    const page = open(['rolling'], seed)
      .place('dog', 150, 280)
      .place('tennis-ball', 100, 120, { vx: 180 });
    page.until(() => page.happened('fetched').length + page.happened('kept').length > 0, 15);
    const isKept = page.happened('kept').length > 0;
    const ball = page.wait(2).thing('tennis-ball');
    if (isKept) expect(gapTo(page.thing('dog'), ball)).toBeLessThan(15);
    else expect(apart(ball, { x: 100, y: 120 })).toBeLessThan(40);
    endings.add(isKept);
  }
  expect(endings.size).toBe(2);
});

test.each([
  [[130, 290], [90, 150], { vx: 200, vy: 0 }],
  [[400, 100], [420, 250], { vx: -250, vy: 30 }],
  [[256, 80], [400, 300], { vx: -500, vy: -40 }],
])('the dog at %j catches a ball that comes back at it off the edge', (dog, ball, speed) => {
  const page = open(['rolling'])
    .place('dog', ...dog)
    .place('tennis-ball', ...ball, speed);
  page.until(
    () => ['caught', 'kept', 'dodged'].some((event) => page.happened(event).length > 0),
    4,
  );
  expect(page.happened('dodged')).toEqual([]);
});

test.each([1, 2, 3])(
  "a cat's creep goes unnoticed, its rush does not, and the pigeon is never touched (seed %i)",
  (seed) => {
    const page = open([], seed).place('cat', 90, 192).place('pigeon', 300, 192);
    page.until(() => page.thing('cat').doing === 'rushing', 25);
    expect(page.happened('startled')).toEqual([]);
    page.wait(1.5, () => {
      const pigeon = page.thing('pigeon');
      if (pigeon.z < 30) expect(gapTo(page.thing('cat'), pigeon)).toBeGreaterThan(pigeon.radius);
    });
    expect(kinds(page.happened('startled'))).toContain('pigeon');
    expect(page.happened('dodged')).toEqual([]);
  },
);

test('a dog that is tapped barks, which sends up the pigeon and the cat, and is nothing to the snail', () => {
  const page = open([])
    .place('dog', 200, 192)
    .place('cat', 290, 100, { asleep: true })
    .place('pigeon', 330, 250)
    .place('snail', 250, 290);
  expect(page.wait(0.5).happened('startled')).toEqual([]);
  page.tap('dog', 200, 192).wait(0.15);
  expect(kinds(page.happened('barked'))).toEqual(['dog']);
  expect(kinds(page.happened('startled'))).toEqual(['cat', 'pigeon']);
});

test.each(
  trials({ reach: 175 }).flatMap((trial) => ['cat', 'pigeon'].map((kind) => ({ ...trial, kind }))),
)(
  'a bark startles a $kind 135 cells behind the dog or ahead of it, and none at 170 (seed $seed)',
  ({ seed, angle, at, kind }) => {
    const isStartled = (far) =>
      open([], seed)
        .place('dog', ...at(0), { angle })
        .place(kind, ...at(far), { id: 'listener' })
        .tap('dog', ...at(0))
        .wait(0.2)
        .happened('startled', 'listener').length > 0;
    expect([-170, -135, 135, 170].map(isStartled)).toEqual([false, true, true, false]);
  },
);

test('paint that is sprayed over them is all found again, and the dog shakes off real drops', () => {
  const page = open(['paints']).place('dog', 200, 192).place('cat', 380, 192, { asleep: true });
  page
    .use(
      'spray',
      [
        [160, 192],
        [400, 192],
      ],
      1,
      { with: 'paint', colour: '#3583d8', size: 0.8 },
    )
    .wait(0.4);
  const { mess } = page.thing('dog');
  expect(Math.min(mess, page.thing('cat').mess)).toBeGreaterThan(10);
  const clean = [150, 60, 100, 80];
  expect(page.look(clean).paper.goop).toBe(0);
  page.wait(3);
  expect(page.thing('dog').mess).toBeLessThan(mess / 3);
  expect(page.look(clean).paper.goop).toBeGreaterThan(0);
  const { added, removed, present } = page.ledger.goop;
  expect(Math.abs(added - removed - present)).toBeLessThan(1e-6 * added);
});

test('a hammer hangs above a sleeping dog until it has woken and moved', () => {
  const page = open(['presses']).place('dog', 256, 192, { asleep: true }).tap('hammer', 256, 192);
  const blows = () => page.contacts.filter(({ maker }) => maker === 'hammer');
  page.wait(0.3);
  expect(blows()).toEqual([]);
  page.until(() => blows().length > 0, 1.7);
  expect(gapTo(page.thing('dog'), blows()[0])).toBeGreaterThan(blows()[0].radius);
});

test('a resting hand strokes the cat, and one that sweeps through never has her under it', () => {
  const stroked = open(['hand'])
    .place('cat', 256, 192)
    .use(
      'hand',
      [
        [265, 192],
        [235, 192],
      ],
      1,
    );
  expect(stroked.thing('cat')).toMatchObject({ x: 256, doing: 'being-stroked' });
  const swept = open(['hand']).place('cat', 256, 192, { asleep: true }).down('a', 'hand', 256, 100);
  for (let y = 101; y < 300; y++) {
    swept.move('a', 256, y).wait(1 / 60);
    expect(gapTo(swept.thing('cat'), { x: 256, y })).toBeGreaterThan(5);
  }
});

test('smoke moves a sleeping cat on', () => {
  const page = open(['heat', 'smells']).place('cat', 256, 192, { asleep: true });
  const { smoke } = page.api(plugins.find(({ id }) => id === 'heat'));
  page.wait(2, () => smoke.raise(244, 192, 1));
  expect(gapTo(page.thing('cat'), { x: 244, y: 192 })).toBeGreaterThan(30);
});

test('a fly sits on the nose of a sleeping dog, and one that is awake sneezes it off', () => {
  const page = open(['smells']).place('dog', 256, 192, { asleep: true }).place('fly', 340, 220);
  const { sitterOn, animals } = page.api(plugins.find(({ id }) => id === 'creatures'));
  page.until(() => sitterOn(animals[0].owner) !== undefined, 40).wait(1);
  expect(page.thing('dog').asleep).toBe(true);
  animals[0].mind.lasts = animals[0].mind.age + 2;
  page.until(() => page.happened('sneezed').length > 0, 4).wait(0.2);
  expect(sitterOn(animals[0].owner)).toBeUndefined();
});

test.each([1, 2, 3])('a cat that has sat waiting goes to bed by a hot mug (seed %i)', (seed) => {
  const page = open(['containers', 'pantry', 'heat'], seed).use('mug', [[310, 200]], 0.3);
  page.wait(6).use('cat', [[190, 185]], 0.1);
  expect(page.wait(12).thing('cat').asleep).toBe(true);
});

test.each([1, 2, 3])('a cat does not keep swatting a cornered puppy (seed %i)', (seed) => {
  const page = open(['containers', 'pantry'], seed).place('teacup', 400, 80, { with: 'milk' });
  page.place('dog', 330, 56).place('cat', 334, 150, { angle: -Math.PI / 2 });
  page.wait(12);
  expect(page.happened('hissed').length).toBeGreaterThan(0);
  expect(page.happened('hissed').length).toBeLessThanOrEqual(2);
});

test.each(trials())(
  'a dog passes a candle that has burnt low in the same way on a page that was opened again',
  ({ seed, at, along }) => {
    const [page, opened] = [0, 1].map(() => open(['sticks', 'heat', 'air'], seed));
    const { x: vx, y: vy } = along(60);
    page.place('candle', ...at(0, 2)).send({ do: 'skip', seconds: 3600 });
    opened.world.restore(page.world.snapshot());
    for (const one of [page, opened])
      one.place('dog', ...at(-110, 0), { id: 'dog', vx, vy }).wait(2);
    expect(opened.thing('dog')).toEqual(page.thing('dog'));
  },
);
