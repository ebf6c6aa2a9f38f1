// What must happen in a scene for it to show what docs/rules.md says that it does.
import { expect } from 'vitest';

export function outcomeOf({ events, looks }, last) {
  const times = (event, id) =>
    events.filter((one) => one.event === event && one.id === id).map(({ at }) => at);
  const who = (event) =>
    [...new Set(events.filter((one) => one.event === event).map(({ id }) => id))].sort();
  const thing = (id, look = last) => looks[look].things.find((one) => one.id === id);
  return { times, who, thing, looks, things: looks[last].things };
}

/** The event happens to just these. */
const only =
  (event, ...ids) =>
  ({ who }) =>
    expect(who(event)).toEqual(ids.sort());
/** The event happens to these, and perhaps to others. */
const has =
  (event, ...ids) =>
  ({ who }) =>
    expect(who(event)).toEqual(expect.arrayContaining(ids));
const ends =
  (id, fields) =>
  ({ thing }) =>
    expect(thing(id)).toMatchObject(fields);
const beyond =
  (id, x) =>
  ({ thing }) =>
    expect(thing(id).x).toBeGreaterThan(x);
/** Each ends well to the right of the next. */
const inOrder =
  (...ids) =>
  ({ thing }) => {
    for (let n = 1; n < ids.length; n++)
      expect(thing(ids[n - 1]).x).toBeGreaterThan(thing(ids[n]).x + 20);
  };
const all =
  (...checks) =>
  (outcome) => {
    for (const check of checks) check(outcome);
  };
const from = (ant, x, y) => Math.hypot(ant.x - x, ant.y - y);

export const OUTCOMES = {
  'cat-and-dog': all(only('swatted', 'cat-1'), has('dodged', 'dog-1')),
  'cat-warm-cup': all(ends('cat-1', { asleep: true }), beyond('cat-1', 270)),
  candles: all(only('snapped', 'toothpick-3'), has('blown-out', 'candle-2')),
  'colouring-page': ({ looks }) => {
    expect(looks.sea.paper.pigment).toBeGreaterThan(100);
    expect(looks.head.paper.pigment).toBe(0);
  },
  collage: all(only('cut', 'cut-out-1', 'cut-out-2'), beyond('sticker-1', 240)),
  doodle: all(only('woke', 'doodle-1'), beyond('doodle-1', 200)),
  'dog-chocolate': all(only('explained', 'dog-1'), only('ate')),
  'dog-fetch': only('fetched', 'dog-1'),
  eruptions: only('sprayed', 'cola-bottle-1'),
  'fruit-and-balls': all(only('burst', 'strawberry-1'), beyond('marble-1', 170)),
  'fruit-smash': ({ who }) => expect(who('burst')).toHaveLength(7),
  'pigeon-hammer': only('startled', 'near'),
  'popping-lid': only('popped', 'cola-bottle-1'),
  snail: all(only('turned-back', 'wary'), only('startled', 'wary', 'painter')),
  'spilt-mug': only('tipped', 'mug'),
  'toys-in-the-oven': only('melted', 'toy-car-1', 'beach-ball-1'),
  'try-flies': only('landed', 'fly-1', 'fly-2', 'fly-3'),
  'try-pressing': only('dodged', 'fly', 'ant', 'snail', 'pigeon'),

  'rules/ant-chalk': ({ looks }) => expect(looks.after.paper.goop).toBe(looks.before.paper.goop),
  'rules/kitchen-trials': ({ looks }) => {
    expect(looks.ice.paper.water).toBeGreaterThan(looks.ice.paper.goop);
    expect(looks.lather.foam).toBeGreaterThan(1000);
    expect(looks['the end'].living.sprouts).toBeGreaterThan(0);
  },
  'rules/marks-disturbed': ({ looks }) => {
    expect(looks.chalk.paper.pigment + looks.paint.paper.pigment).toBeLessThan(20);
    expect(looks.track.paper.pigment).toBeGreaterThan(10);
  },
  'rules/things-burn': all(
    has('burnt', 'card', 'towel', 'block'),
    ends('paper-cup', { kind: 'paper-cup' }),
  ),
  'rules/ant-mustard': ({ things }) => {
    expect(things.some(({ x }) => x > 70)).toBe(true);
    for (const ant of things) expect(from(ant, 60, 192)).toBeGreaterThan(15);
  },
  'rules/ant-paint-ring': ({ looks, thing }) => {
    const held = looks.held.things.filter((ant) => from(ant, 100, 192) < 25);
    expect(held.some(({ id }) => from(thing(id), 100, 192) > 36)).toBe(true);
  },
  'rules/ant-soda-ring': all(only('crumb-home'), ({ who }) => expect(who('left')).toHaveLength(12)),
  'rules/ant-three-days': ({ things }) => expect(things.some(({ crumb }) => crumb > 0)).toBe(true),
  'rules/balls-dropped': all(only('left', 'flung'), ({ thing }) =>
    expect(thing('marble-1', 'falling').z).toBe(thing('football-1', 'falling').z),
  ),
  'rules/balls-slowed': inOrder('soap', 'water', 'honey'),
  'rules/circuits': only('switched-on', 'touching', 'bright', 'spoon', 'salty'),
  'rules/magnet': all(only('clung', 'spoon-1', 'battery-1'), ({ who }) =>
    expect(who('gathered')).toHaveLength(1),
  ),
  'rules/towel': ({ things }) =>
    expect(things.map(({ mopped }) => mopped > 500)).toEqual([true, true, false]),
  'rules/bark': only('startled', 'cat-1', 'pigeon-1'),
  'rules/bottles-knocked': all(only('tipped', 'empty'), has('rattled', 'full')),
  'rules/bottles-on-a-slope': all(
    only('tipped', 'full'),
    beyond('part-full', 130),
    beyond('flask-1', 130),
  ),
  'rules/bumped-table': has('startled', 'pigeon-1', 'snail-1', 'ant-1'),
  'rules/car-bumps': all(only('burst'), beyond('tomato-1', 300), beyond('mug-1', 300)),
  'rules/cat-and-milk': all(only('lapped', 'cat-1', 'dog-1'), ({ thing }) =>
    expect(thing('teacup-1').fill).toBeLessThan(0.9),
  ),
  'rules/hidden-chocolate': all(only('refused', 'dog-1'), only('ate')),
  'rules/pigeon-and-seeds': all(only('pecked', 'pigeon-1'), ({ looks }) =>
    expect(looks['the end'].paper.goop).toBeLessThan(60),
  ),
  'rules/cat-eats': all(only('ate', 'cat'), ({ looks }) =>
    expect(looks['the end'].paper.goop).toBeGreaterThan(450),
  ),
  'rules/cat-tires': only('lay-down', 'cat'),
  'rules/dog-bounds': ({ times }) =>
    expect(times('startled', 'pigeon')[0]).toBeLessThan(times('barked', 'dog')[0]),
  'rules/dog-in-glue': inOrder('clean', 'sticky'),
  'rules/dog-nose': only('ate', 'dog'),
  'rules/fan-and-pigeon': ({ times }) =>
    expect(times('startled', 'pigeon').map(Math.floor)).toEqual([0, 5]),
  'rules/fire-and-animals': all(only('dodged', 'cat', 'snail'), ({ looks, thing }) => {
    // A fire dies down about 44 cells from its match.
    expect(Math.hypot(thing('cat').x - 275, thing('cat').y - 250)).toBeGreaterThan(100);
    expect(Math.hypot(thing('snail').x - 130, thing('snail').y - 100)).toBeGreaterThan(70);
    expect(looks.snail.heat.burning).toBe(0);
    expect(looks.fire.heat.burning).toBeGreaterThan(0);
  }),
  baking: all(ends('bowl', { contents: 'plain-dough' }), only('burst', 'egg-1')),
  'rules/water-on-candle': only('doused', 'poured', 'sprayed'),
  'rules/mouldy-fruit': ({ things }) =>
    expect(things.map(({ mould }) => mould > 0)).toEqual([true, true, true, true, false]),
  'rules/floured-dough': ({ looks: { plain, floured, cold } }) =>
    expect([plain, floured, cold].map(({ goopStrings }) => goopStrings.count > 0)).toEqual([
      true,
      false,
      false,
    ]),
  'rules/fly-and-oil': ({ looks }) =>
    expect(looks.page.paper.goop).toBeGreaterThan(looks.puddle.paper.goop + 0.01),
  'rules/fly-arrives': has('landed', 'fly-1'),
  'rules/fly-in-wind': all(only('landed', 'fly'), ({ thing }) =>
    expect(thing('fly', 'blown').doing).toBe('flying'),
  ),
  'rules/fly-shooed': only('left', 'fly'),
  'rules/four-smells': ({ looks }) => {
    const smelt = ({ smells }) =>
      Object.keys(smells)
        .filter((name) => smells[name] > 0.05)
        .join();
    const { honey, cheese, vinegar, mustard, bleached } = looks;
    expect([honey, cheese, vinegar, mustard, bleached].map(smelt)).toEqual([
      'sweet',
      'foul',
      'sour',
      'sharp',
      '',
    ]);
  },
  'rules/hammer-waits': only('dodged', 'cat', 'dog'),
  'rules/lumps-pushed': all(beyond('paper-cup-1', 220), ({ thing }) =>
    expect(thing('card-1').x - 70).toBeGreaterThan(2 * (thing('apple-1').x - 70)),
  ),
  'rules/making-way': all(
    only('dodged', 'cat-1', 'dog-1'),
    beyond('toy-car-1', 380),
    beyond('toy-car-2', 380),
  ),
  'rules/mug-and-balls': all(
    only('tipped', 'football-mug'),
    has('rattled', 'tennis-ball-mug', 'marble-mug'),
  ),
  'rules/mug-dragged': all(only('tipped', 'stopped', 'swung'), beyond('gentle', 200)),
  'rules/mug-pushed': all(only('tipped', 'flicked'), beyond('pushed', 260), beyond('cuffed', 201)),
  'rules/one-tap': all(
    only('burst', 'egg-yolk-1'),
    only('popped', 'bubble-1'),
    only('dodged', 'fly-1'),
    beyond('paper-cup-1', 279),
  ),
  'rules/oven-and-animals': ({ looks, who }) => {
    expect(looks.baking.things).toEqual([]);
    expect(who('arrived')).toHaveLength(6);
  },
  'rules/pigeon-alarm': only('startled', 'near', 'next'),
  'rules/pigeon-driven-off': all(only('left', 'pigeon'), ({ looks }) =>
    expect(looks['the end'].paper.goop).toBeGreaterThan(50),
  ),
  'rules/rest-pose': ({ looks }) => {
    expect(
      ['small', 'small-later', 'clear-later'].map((name) => looks[name].slope[0] > 0.04),
    ).toEqual([true, false, true]);
  },
  'rules/soft-and-hard': only('burst', 'slapped', 'landed-on', 'kicked', 'orange-1'),
  'rolling-and-sliding-prints': all(beyond('orange', 250), ends('banana', { x: 40 })),
  'rules/ice-and-paper': inOrder('on-ice', 'on-paper'),
  'rules/fan-and-things': all(
    beyond('beach-ball-1', 260),
    beyond('paper-cup-1', 230),
    beyond('card-1', 230),
    ends('pebble-1', { x: 120 }),
  ),
  'rules/string-and-ball': beyond('beach-ball-1', 300),
  'rules/rubbing-out': all(only('rubbed-out', 'erased'), ends('sponged', { x: 330 })),
  'rules/mug-from-shelf': all(only('tipped'), ends('old', { x: 120 }), beyond('mug-1', 299)),
  'sticker-sheet': ({ things }) => {
    expect(things.map(({ picture }) => picture).join('')).toContain('amelia5');
    expect(things.at(-1)).toMatchObject({ picture: 'butterfly', x: 250, y: 320, stuck: true });
  },
  'rules/stickers': all(ends('dry', { x: 100 }), beyond('warmed', 150), beyond('wetted', 150)),
  'rules/string-and-mug': all(beyond('sliding', 150), beyond('pulled', 250)),
};
