import { createContact, definePlugin, SyncHook, World } from '@splodge/kernel';
import { expect, test } from 'vitest';
import { Profiler } from '../src/engine/profiler';
import { Tracer } from '../src/engine/tracer';
import { goTo, openSession } from './sessions';

test("the profiler charges each plugin its own time, through the kernel's hooks and a plugin's", () => {
  let time = 0;
  const spend = (ms) => () => {
    time += ms;
  };
  const presser = definePlugin({
    id: 'presser',
    version: '1.0.0',
    setup(context) {
      const hooks = { asked: new SyncHook([]) };
      context.onStep('tools', () => {
        time += 1;
        context.press(createContact());
        hooks.asked.call();
        time += 2;
      });
      return { hooks };
    },
  });
  const reader = definePlugin({
    id: 'reader',
    version: '1.0.0',
    requires: { presser: '^1.0.0' },
    setup(context) {
      context.onContact('loose', spend(10));
      context.on(context.require(presser).hooks.asked, spend(20));
      context.on(context.hooks.look, spend(500));
    },
  });
  const world = new World({ plugins: [presser, reader] });
  const profiler = new Profiler(world, () => time);
  world.step();
  profiler.isOn = true;
  world.step();
  world.look();
  world.step();
  const { steps, spent } = profiler.take();
  expect(steps).toBe(2);
  expect(Object.fromEntries(spent)).toEqual({ kernel: 0, presser: 6, reader: 60 });
});

test('a hammer blow is followed through its stages, and watching it changes nothing', () => {
  const session = openSession(
    ['lumps', 'presses', 'suds', 'creatures'],
    [
      { do: 'place', kind: 'egg-yolk', id: 'yolk', x: 200, y: 200 },
      { do: 'use', tool: 'hammer', path: [[200, 200]], seconds: 0.1 },
    ],
  );
  const unwatched = goTo(session, 30).world.hash();
  const tracer = new Tracer(session);
  new Profiler(session.world).isOn = true;
  goTo(goTo(session, 0), 30);
  const blow = tracer.hardest.get('hammer');
  tracer.follow(blow);
  goTo(session, blow.moment);

  const { visits, contact } = tracer.trace;
  expect(contact).toEqual(blow.contact);
  const readers = [...new Set(visits.map(({ stage, plugin }) => `${stage}: ${plugin}`))];
  const expected = [
    'paper: paper',
    'bubbles: suds',
    'foam: suds',
    'creatures: creatures',
    'loose: bodies',
  ];
  expect(readers.filter((one) => expected.includes(one))).toEqual(expected);
  const didBy = (id) => visits.flatMap(({ plugin, did }) => (plugin === id ? did : [])).join('\n');
  expect(didBy('lumps')).toContain('yolk burst');
  expect(didBy('lumps')).toMatch(/yolk: volume \d+ → 0/);
  expect(didBy('paper')).toMatch(/wrote to .*\.dent/);
  expect(didBy('suds')).toBe('');
  expect(goTo(session, 30).world.hash()).toBe(unwatched);
});
