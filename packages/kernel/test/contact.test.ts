import { Dice, outlineShare } from '@splodge/math';
import { describe, expect, test } from 'vitest';
import {
  blowEnergy,
  CONTACT_STAGES,
  createContact,
  footArea,
  gapToFoot,
  peakPressure,
} from '../src';
import { open } from './make';

describe('the contact bus', () => {
  test('twelve stages read a press in order, from paper to mould, and observers last', () => {
    const { context } = open();
    const read = [];
    for (const stage of CONTACT_STAGES.toSorted()) context.onContact(stage, () => read.push(stage));
    context.press(createContact());
    expect(read.join(' ')).toBe(
      'paper flames bubbles foam bits creatures vessels loose plants airborne sticks mould observers',
    );
  });

  test('a press raised during dispatch waits its turn, as it was when raised', () => {
    const { context } = open();
    const read = [];
    const echo = createContact();
    context.onContact('paper', ({ x }) => {
      read.push(`paper ${x}`);
      if (x === 1) for (echo.x of [2, 3]) context.press(echo);
    });
    context.onContact('mould', ({ x }) => read.push(`mould ${x}`));
    context.press(createContact({ x: 1 }));
    expect(read).toEqual(['paper 1', 'mould 1', 'paper 2', 'mould 2', 'paper 3', 'mould 3']);
  });

  test('presses that raise each other for ever are stopped by name, and the bus works on', () => {
    const { context } = open();
    let last = '';
    context.onContact('loose', (contact) => {
      last = contact.maker;
      if (last === 'echo') context.press(contact);
    });
    expect(() => context.press(createContact({ maker: 'echo' }))).toThrow(
      "'echo' never come to an end",
    );
    context.press(createContact({ maker: 'hand' }));
    expect(last).toBe('hand');
  });
});

describe('a foot', () => {
  test('has the area of a disc, or of a capsule', () => {
    expect(footArea(createContact({ radius: 3 }))).toBeCloseTo(9 * Math.PI, 12);
    expect(footArea(createContact({ radius: 3, halfLength: 10 }))).toBeCloseTo(
      9 * Math.PI + 120,
      12,
    );
  });

  test('adds ½mv² over its area to its pressure, but only on the way down', () => {
    const blow = (more) =>
      createContact({ radius: 5, mass: 2, pressure: 1, vz: -30, vx: 99, ...more });
    expect(blowEnergy(blow())).toBe(900);
    expect(peakPressure(blow({ vz: 30 }))).toBe(1);
    expect((peakPressure(blow()) - 1) / (peakPressure(blow({ radius: 10 })) - 1)).toBeCloseTo(
      4,
      12,
    );
  });

  test('is lumpy by 1 + lumps·(0.6·cos 3θ + 0.4·sin 4θ)', () => {
    for (let angle = 0; angle < 7; angle += 0.1) {
      const wanted = 1 + 0.2 * (0.6 * Math.cos(3 * angle) + 0.4 * Math.sin(4 * angle));
      expect(outlineShare(0.2, Math.cos(angle), Math.sin(angle))).toBeCloseTo(wanted, 12);
    }
  });

  test('says how far off a point is, and which way', () => {
    const away = { x: 0, y: 0 };
    const foot = createContact({ x: 10, y: 10, radius: 2 });
    expect(gapToFoot(foot, 13, 6, away)).toBe(3);
    expect(away).toEqual({ x: 0.6, y: -0.8 });
    expect(gapToFoot(foot, 10, 10, away)).toBe(-2);
    expect(away).toEqual({ x: 1, y: 0 });
  });

  test('covers all that it swept, a long foot dragged slantwise too', () => {
    const dice = new Dice(2);
    const spread = (most) => dice.between(-most, most);
    for (let trial = 0; trial < 200; trial++) {
      const halfLength = trial % 4 ? dice.between(5, 40) : 0;
      const slid = trial % 5 ? 40 : 0;
      const foot = createContact({
        radius: 3,
        halfLength,
        angle: spread(3),
        sweptX: spread(slid),
        sweptY: spread(slid),
      });
      const [x, y] = [spread(50), spread(50)];
      let nearest = Number.POSITIVE_INFINITY;
      for (let back = 0; back <= 100; back++) {
        for (let along = -100; along <= 100; along++) {
          const atX = (along * halfLength * Math.cos(foot.angle) - back * foot.sweptX) / 100;
          const atY = (along * halfLength * Math.sin(foot.angle) - back * foot.sweptY) / 100;
          nearest = Math.min(nearest, Math.hypot(x - atX, y - atY));
        }
      }
      expect(Math.abs(gapToFoot(foot, x, y) - (nearest - 3))).toBeLessThan(0.5);
    }
  });
});
