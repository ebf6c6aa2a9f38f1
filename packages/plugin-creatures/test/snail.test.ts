import { isOnPage } from '@splodge/kernel';
import { expectLedgerToClose } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { openSheet } from './kitchen';
import { apart, open, shown } from './open';

test('left alone it crawls and looks about, and keeps to the page', () => {
  const page = open().place('snail', 60, 60, { angle: -2 });
  const doings = new Set();
  let furthest = 0;
  page.wait(200, () => {
    const snail = page.thing('snail');
    doings.add(snail.doing);
    furthest = Math.max(
      furthest,
      isOnPage(snail.x, snail.y) ? apart(snail, { x: 60, y: 60 }) : Infinity,
    );
  });
  expect([...doings].sort()).toEqual(['crawling', 'looking']);
  expect(furthest).toBeGreaterThan(100);
  expect(furthest).toBeLessThan(640);
});

describe('its trail', () => {
  test('it is real matter, which dries away within a minute', () => {
    const page = openSheet().place('snail', 100, 192).wait(8);
    const start = [88, 186, 12, 12];
    expect(page.look(start).paper.goop).toBeGreaterThan(10);
    expect(page.wait(45).look(start).paper.goop).toBe(0);
    expect(page.ledger.goop.removed).toBeGreaterThan(10);
    expectLedgerToClose(page.world);
  });

  test('it takes the colour of paint that it crosses', () => {
    const page = openSheet().spread('paint', [108, 192], 5, 0.5, { colour: '#3583d8' });
    const laid = page.ledger.pigment.added;
    page.place('snail', 100, 192).wait(7);
    expect(page.look([118, 150, 80, 80]).paper.pigment).toBeGreaterThan(0.05 * laid);
    expectLedgerToClose(page.world);
  });
});

describe('at salt', () => {
  const towards = (material, seed = 1) =>
    openSheet(seed)
      .spread(material, [135, 20], 3, 0.3, { to: [135, 364] })
      .place('snail', 100, 192);

  test.each([1, 2])('it turns back before it touches it (seed %d)', (seed) => {
    const page = towards('rock-salt', seed);
    let furthest = 0;
    page.wait(14, () => {
      const { x, angle, halfLength, radius } = page.thing('snail');
      furthest = Math.max(furthest, x + halfLength * Math.cos(angle) + radius);
    });
    expect(page.happened('turned-back')).not.toEqual([]);
    expect(furthest).toBeLessThan(133);
    expect(page.thing('snail').x).toBeLessThan(100);
  });

  test.each(['flour', 'sweet'])('it crosses %s, which has little or none', (material) => {
    const page = towards(material);
    expect(page.until(() => page.thing('snail').x > 135, 20).events).toEqual([]);
  });

  test('sprinkled where it stands, it gets out', () => {
    const page = openSheet().place('snail', 100, 192).spread('rock-salt', [100, 192], 30, 0.3);
    expect(apart(page.wait(5).thing('snail'), { x: 100, y: 192 })).toBeGreaterThan(30);
  });
});

describe('in its shell', () => {
  test('shaken, it pulls in and lies still; then one eye comes out, the other, and it goes on', () => {
    const page = open().place('snail', 256, 192).wait(1);
    page.probe.jolt(256, 192, 2e6, 512);
    const { x } = page.wait(0.3).thing('snail');
    expect(shown(page)[0]).toMatchObject({ out: 0, leftStalk: 0, rightStalk: 0 });
    expect(page.wait(1).thing('snail')).toMatchObject({ x, doing: 'tucked', halfLength: 0 });
    page.until(() => shown(page)[0].leftStalk === 1, 3);
    expect(shown(page)[0].rightStalk).toBe(0);
    expect(page.wait(2).thing('snail').doing).toBe('crawling');
  });

  test('pressed on, it is slid clear in it, and skids further the harder the press', () => {
    const [sponge, hammer] = [0.4, 22].map((pressure) =>
      open()
        .place('snail', 256, 192)
        .press({ x: 256, y: 188, radius: 10, pressure })
        .wait(1)
        .thing('snail'),
    );
    expect(sponge.doing).toBe('tucked');
    expect(sponge.y).toBeGreaterThan(188 + 10 + sponge.radius);
    expect(hammer.y).toBeGreaterThan(sponge.y + 5);
  });
});

describe('its own tool', () => {
  test('a tap brings one in its shell, and it comes out', () => {
    const page = open().tap('snail', 300, 120);
    expect(page.thing('snail')).toMatchObject({ x: 300, y: 120, doing: 'tucked' });
    expect(page.wait(3).thing('snail')).toMatchObject({ z: 0, doing: 'crawling' });
  });

  test('a touch tucks it in, and a drag carries it', () => {
    const page = open().place('snail', 100, 100).tap('snail', 104, 100);
    expect(page.things).toMatchObject([{ doing: 'tucked' }]);
    page.down('a', 'snail', 104, 100).move('a', 400, 300).wait(0.5).up('a');
    expect(apart(page.thing('snail'), { x: 400, y: 300 })).toBeLessThan(1);
  });

  test('with four on the page, the nearest crawls over instead', () => {
    const page = open();
    for (let i = 0; i < 4; i++) page.place('snail', 60 + 110 * i, 60, { id: `s${i}` });
    expect(page.tap('snail', 420, 160).wait(1).thing('s3').y).toBeLessThan(80);
    page.until(() => apart(page.thing('s3'), { x: 420, y: 160 }) < 15, 12);
    expect(page.things).toHaveLength(4);
  });

  test('let go beyond the page it crawls off, but a cancelled finger leaves it to come back', () => {
    const drag = (end) =>
      open()
        .place('snail', 100, 100)
        .use(
          'snail',
          [
            [100, 100],
            [-10, 100],
          ],
          1,
          { end },
        )
        .wait(16);
    expect(drag('lift').things).toEqual([]);
    expect(drag('cancel').thing('snail').x).toBeGreaterThan(0);
  });
});
