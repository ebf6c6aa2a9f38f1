import { plugins } from '@splodge/preset';
import { runScene } from '@splodge/scene';
import { describe, expect, test } from 'vitest';
import { Bench } from '../src/bench';
import { EXPERIMENTS, varied } from '../src/experiments';
import { committedSource, SCENE_NAMES } from '../src/sources';
import { goTo } from './sessions';

const isThorough = Boolean(process.env.SPLODGE_THOROUGH);

async function tryIt(name, settings = {}) {
  const bench = new Bench();
  bench.onMessage = (text) => expect(text).toBe('');
  await bench.open(name, committedSource(`try-${name}`), { settings });
  const { session, experiment } = bench.run;
  return {
    session,
    experiment,
    press: (label) => bench.plan(experiment.actions[label].plan(session, settings)),
    /** The read-outs at that time, by label. */
    at(seconds) {
      const readings = experiment.read(goTo(session, Math.round(60 * seconds)), settings);
      return Object.fromEntries(readings.map((one) => [one.label, one]));
    },
  };
}

const tagged = (readings, tag) => Object.keys(readings).filter((id) => readings[id].tag === tag);

test('each try- scene is an experiment', () => {
  expect(EXPERIMENTS.map(({ scene }) => scene).sort()).toEqual(
    SCENE_NAMES.filter((name) => name.startsWith('try-')),
  );
});

test.each(EXPERIMENTS)(
  '$title opens as its committed scene, and measuring changes nothing',
  async (one) => {
    const { scene } = await committedSource(one.scene);
    expect(varied(scene, one, one.settings)).toMatchObject(scene);
    const seconds = isThorough ? Math.min(5, scene.seconds) : 0.5;
    const trial = await tryIt(one.scene.slice('try-'.length));
    expect(Object.keys(trial.at(seconds / 2)).length).toBeGreaterThan(1);
    one.draw?.({ arrow() {} }, trial.session);
    trial.at(seconds);
    const steps = scene.steps.filter(({ at = 0 }) => at <= seconds);
    expect(trial.session.world.hash()).toBe(
      runScene({ ...scene, seconds, steps }, { plugins }).hash,
    );
  },
);

test('the pigeon and the cat take fright at a bark, and none startles short of its notch', async () => {
  const readings = (await tryIt('listeners', { what: 'a bark', distance: 90 })).at(1.5);
  const startled = tagged(readings, 'startled');
  expect(startled).toEqual(expect.arrayContaining(['pigeon', 'cat']));
  expect(startled).not.toContain('ant');
  for (const id of startled) expect(readings[id].bar.value).toBeGreaterThan(1);
});

test.each([
  ['sponge', 0.4, ['cat', 'dog']],
  ['iron', 1, []],
])('the %s presses at %d, and leaves %j where they are', async (tool, pressure, staying) => {
  const readings = (await tryIt('pressing', { tool })).at(0.6);
  expect(readings.cat.bar.value).toBeCloseTo(pressure);
  expect(tagged(readings, 'no dodge')).toEqual(staying);
  expect(tagged(readings, 'got clear')).toHaveLength(6 - staying.length);
});

test.each([
  ['football', 'tipped'],
  ['tennis-ball', 'rattled'],
  ['marble', 'rattled'],
])('a %s at 160 cells/s leaves the mug %s', async (ball, verdict) => {
  expect((await tryIt('ball-and-mug', { ball })).at(1.2).mug.text).toBe(verdict);
});

test('on a rising slope, each thing sets off at the first step past its grip', async () => {
  const readings = (await tryIt('tipping')).at(12);
  for (const [id, grip] of Object.entries({ marble: 0.04, confetti: 0.12, card: 0.2, mug: 0.4 }))
    expect(readings[id].bar.notch).toBeCloseTo(grip + 0.01);
});

test('a ball carries paint away, prints it a turn later, makes none, and can be rolled back', async () => {
  const trial = await tryIt('ball-and-paint');
  const before = trial.at(0.1)['paint in all'].bar.value;
  const after = trial.at(1);
  expect(after['paint in all'].bar.value).toBe(before);
  expect(after['paint carried'].bar.value).toBeGreaterThan(0);
  const marks = [];
  trial.experiment.draw({ arrow: (x) => marks.push(x) }, trial.session);
  const paintAt = (x) => trial.session.world.look([x - 4, 180, 8, 24]).readings.paper.pigment;
  expect(paintAt(marks[0])).toBeGreaterThan(5 * paintAt(marks[0] + Math.PI * 7));
  trial.press('Roll it back');
  trial.at(1.5);
  expect(trial.session.world.things()[0].vx).toBeLessThan(-50);
});

describe.runIf(isThorough)('the long ones', () => {
  const nearest = (readings) =>
    Math.min(...['fly-1', 'fly-2', 'fly-3'].map((id) => readings[id].bar.value));

  test('flies reach the banana in a breeze, and not in a gale', async () => {
    expect(nearest((await tryIt('flies')).at(16))).toBeLessThan(30);
    expect(nearest((await tryIt('flies', { wind: 90 })).at(16))).toBeGreaterThan(100);
  });

  test('flour across the trail sends ants along its edge', async () => {
    const trial = await tryIt('ant-trail');
    expect(trial.at(22)['going-round'].bar.value).toBe(0);
    trial.press('Draw across the trail');
    expect(trial.at(28)['going-round'].bar.value).toBeGreaterThan(1);
  });

  test('melted cheese strings further than honey, and set cheese not at all', async () => {
    const reach = async (settings) =>
      (await tryIt('strings', settings)).at(6)['longest so far'].bar.value;
    const honey = await reach({ goop: 'honey', warming: 0 });
    expect(honey).toBeGreaterThan(30);
    expect(await reach({})).toBeGreaterThan(2 * honey);
    expect(await reach({ warming: 0 })).toBe(0);
  });
});
