import { choosePlugins } from '@splodge/kernel';
import { creatures } from '@splodge/plugin-creatures';
import { openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const SPECIES = ['pigeon', 'fly', 'ant', 'snail', 'cat', 'dog'];
const open = (...ids) => openPage(choosePlugins(plugins, ['ants', 'pets', ...ids]));
const alone = (kind, ...ids) => open(...ids).place(kind, 256, 192, { id: kind });
const frights = (page, id) => page.happened('startled', id).length;

/** The species that `happen` startles, each alone on its own page. */
const startledBy = (happen, ...ids) =>
  SPECIES.filter((kind) => {
    const page = alone(kind, ...ids);
    happen(page);
    return frights(page.wait(0.4), kind) > 0;
  });

test.each([
  ['noise', [['pigeon', 'cat'], ['dog'], ['fly']], ['ant', 'snail']],
  ['vibration', [['ant', 'snail'], ['fly'], ['cat'], ['pigeon', 'dog']], []],
  ['motion', [['fly'], ['pigeon', 'snail', 'cat', 'dog'], ['ant']], []],
])('each species has its own place in the order of jumpiness at %s', (channel, ranks, deaf) => {
  const needs = (kind) => {
    const herd = alone(kind).api(creatures);
    const { senses } = herd.numbersOf(herd.animals[0]);
    return senses.threshold / senses[channel];
  };
  for (let rank = 1; rank < ranks.length; rank++)
    expect(Math.min(...ranks[rank].map(needs))).toBeGreaterThan(
      Math.max(...ranks[rank - 1].map(needs)),
    );
  expect(SPECIES.filter((kind) => needs(kind) === Infinity)).toEqual(deaf);
});

describe('one happening, six listeners', () => {
  test('a bark sends up pigeon and cat, and is nothing to ant and snail', () => {
    const dog = alone('dog');
    const bark = dog
      .until(() => dog.sounds.some(({ voice }) => voice === 'dog-bark'), 300)
      .sounds.at(-1);
    const startled = startledBy((page) => page.probe.sound(bark.voice, 200, 192, bark.loudness));
    expect(startled).toEqual(expect.arrayContaining(['pigeon', 'cat']));
    expect(startled.filter((kind) => ['ant', 'snail', 'fly'].includes(kind))).toEqual([]);
  });

  test("a hammer's jolt scatters ant, snail and fly, and pigeon and dog sit it out", () => {
    const [{ energy, size }] = open('presses').tap('hammer', 100, 100).wait(0.5).jolts;
    const startled = startledBy((page) => page.probe.jolt(216, 192, energy, size));
    expect(startled.filter((kind) => kind !== 'cat')).toEqual(['fly', 'ant', 'snail']);
  });

  test('the most movement that there can be startles all but the ant', () => {
    const rush = { x: 246, y: 192, z: 0, vx: 900, vy: 0, vz: 0 };
    expect(startledBy((page) => page.probe.motion(rush, 35))).toEqual(
      SPECIES.filter((kind) => kind !== 'ant'),
    );
  });

  test('a bumped table lifts the pigeon, tucks the snail in and scatters the ants', () => {
    const page = open('tilt').place('pigeon', 60, 60).place('snail', 450, 330);
    page.place('ant', 450, 60).place('ant', 60, 330).wait(0.5);
    const speed = ({ vx, vy }) => Math.hypot(vx, vy);
    const ants = () => page.things.filter(({ kind }) => kind === 'ant');
    const strolling = Math.max(...ants().map(speed));
    page.send({ do: 'shake' }).wait(0.3);
    expect(page.thing('pigeon').z).toBeGreaterThan(5);
    expect(page.thing('snail').doing).toBe('tucked');
    expect(
      ants().filter((ant) => frights(page, ant.id) > 0 && speed(ant) > strolling),
    ).toHaveLength(2);
  });
});

test.each(SPECIES)('the %s takes no fright at what it made itself', (kind) => {
  const page = alone(kind);
  const { owner } = page.api(creatures).animals[0];
  page.probe.sound('bang', 256, 192, 1, owner);
  page.probe.jolt(256, 192, 2e6, 7, owner);
  page.probe.motion({ x: 256, y: 192, z: 0, vx: 900, vy: 0, vz: 0 }, 35, owner);
  expect(frights(page.wait(1), kind)).toBe(0);
});

describe('having had enough', () => {
  /** A hand goes past the fly, not over it. */
  const wave = (page) => {
    const { x, y } = page.thing('fly');
    const aside = y < 192 ? y + 28 : y - 28;
    page.use(
      'hand',
      [
        [x - 45, aside],
        [x + 45, aside],
      ],
      0.25,
    );
  };
  const withFly = () => alone('fly', 'hand', 'smells', 'pantry').spread('honey', [256, 192], 8, 1);

  test('quick waves drive a fly off the table', () => {
    const page = withFly();
    for (let n = 0; n < 5; n++) if (page.wait(0.45).things.length > 0) wave(page);
    expect(page.wait(4).happened('left', 'fly')).toHaveLength(1);
  });

  test('the same waves spread out do not', () => {
    const page = withFly();
    for (let n = 0; n < 5; n++) wave(page.wait(6));
    expect(frights(page, 'fly')).toBeGreaterThanOrEqual(5);
    expect(page.wait(4).happened('left', 'fly')).toEqual([]);
  });

  test.each(['cat', 'dog', 'ant', 'snail'])('fright never makes the %s leave', (kind) => {
    const page = alone(kind);
    for (let n = 0; n < 12; n++) {
      // From the side of the nearer edge, so that it is never simply chased over one.
      const { x, y } = page.thing(kind);
      const from = [x + (x < 256 ? -10 : 10), y + (y < 192 ? -10 : 10)];
      page.probe.sound('bang', ...from, 1);
      page.probe.jolt(...from, 2e6, 7);
      page.wait(0.8);
    }
    expect(frights(page, kind)).toBeGreaterThan(8);
    expect(page.api(creatures).animals[0]).toMatchObject({ id: kind, fear: 0, isLeaving: false });
  });
});
