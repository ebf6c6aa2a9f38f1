import { expect, test } from 'vitest';
import { eventually, IS_THOROUGH, PHONE } from './app';

const MARBLE = {
  splodge: 1,
  seconds: 0,
  steps: [{ do: 'place', kind: 'marble', id: 'm', x: 256, y: 192 }],
};

/** Which way a new marble rolls on the screen in half a second, as the signs of x and y. */
async function roll(app) {
  await app.ask('play', MARBLE);
  await app.step(30);
  const { x, y } = (await app.things()).find(({ id }) => id === 'm');
  const [from, to] = [await app.find([256, 192]), await app.find([x, y])];
  return [to.x - from.x, to.y - from.y].map((moved) =>
    Math.abs(moved) < 1 ? 0 : Math.sign(moved),
  );
}

const steepness = async (app) =>
  Math.hypot(...(await app.ask('look', [0, 0, 1, 1])).readings.slope);

export function tipping(app, visit) {
  test('an arrow key tips the page while it is down', async () => {
    const { keyboard } = app().page;
    await app().button('Undo').focus();
    await keyboard.down('ArrowLeft');
    expect(await roll(app())).toEqual([-1, 0]);
    await keyboard.up('ArrowLeft');
    expect(await steepness(app())).toBe(0);
  });

  test('the level tips the page towards the finger, and an undo does not leave it tipped', async () => {
    await app().reach({ shelf: 'toys', label: 'Tip the page' });
    const { x, y } = await app().find('Tip the page');
    await app().down({ x, y });
    await app().move({ x, y: y + 50 });
    await eventually(() => steepness(app())).toBeCloseTo(0.5);
    expect(await roll(app())).toEqual([0, 1]);
    await app().tap([50, 50], 1);
    await app().up();
    await app().tap('Undo');
    expect(await steepness(app())).toBe(0);
  });

  test('whatever replaces the page while the tablet is tipped, it is level once the tablet lies flat', async () => {
    const tablet = await visit();
    const tip = (degrees) =>
      tablet.page.evaluate(
        (angle) => {
          const felt = { x: 9.81 * Math.sin(angle), y: 0, z: 9.81 * Math.cos(angle) };
          dispatchEvent(
            new DeviceMotionEvent('devicemotion', { accelerationIncludingGravity: felt }),
          );
        },
        (degrees * Math.PI) / 180,
      );
    await tip(0);
    await tablet.tap([100, 100]);
    for (const name of ['Undo', 'Redo', 'New page', 'Gallery']) {
      await tip(24);
      await (name === 'Gallery' ? tablet.openGallery() : tablet.tap(name));
      if (name === 'Gallery') await tablet.leaveGallery('Picture 1');
      expect(await steepness(tablet), name).toBeGreaterThan(0.3);
      await tip(0);
      expect(await steepness(tablet), name).toBe(0);
    }
  });

  test.runIf(IS_THOROUGH)(
    'by the motion sensor a marble rolls downhill, with either sign and whichever way up the device is',
    async () => {
      const tablet = await visit({ viewport: PHONE });
      const { cdp } = tablet;
      await cdp.send('Emulation.setSensorOverrideEnabled', {
        enabled: true,
        type: 'accelerometer',
      });
      await tablet.load();
      const feel = async (x, y, z) => {
        await cdp.send('Emulation.setSensorOverrideReadings', {
          type: 'accelerometer',
          reading: { xyz: { x, y, z } },
        });
        await tablet.page.evaluate(
          (wanted) =>
            new Promise((resolve) => {
              addEventListener('devicemotion', ({ accelerationIncludingGravity: felt }) => {
                if (
                  Math.abs(felt.x - wanted[0]) +
                    Math.abs(felt.y - wanted[1]) +
                    Math.abs(felt.z - wanted[2]) <
                  0.5
                )
                  resolve();
              });
            }),
          [x, y, z],
        );
      };
      // The device's own right edge dips. Turned anticlockwise, that edge goes to the top of the screen.
      for (const [type, angle, sign, downhill] of [
        ['portraitPrimary', 0, 1, [1, 0]],
        ['landscapePrimary', 90, -1, [0, -1]],
        ['portraitSecondary', 180, -1, [-1, 0]],
        ['landscapeSecondary', 270, 1, [0, 1]],
        ['landscapePrimary', 0, 1, [1, 0]],
        ['portraitSecondary', 90, 1, [0, -1]],
      ]) {
        const [width, height] = type.startsWith('portrait') ? [320, 568] : [568, 320];
        await cdp.send('Emulation.setDeviceMetricsOverride', {
          width,
          height,
          deviceScaleFactor: 0.5,
          mobile: false,
          screenOrientation: { type, angle },
        });
        await eventually(
          async () => (await tablet.find([0, 0])).x > (await tablet.find([0, 384])).x,
        ).toBe(height > width);
        await feel(0, 0, sign * 9.8);
        await tablet.startAfresh();
        await feel(sign * -3.4, 0, sign * 9.2);
        expect(await roll(tablet), `${type} at ${angle}°`).toEqual(downhill);
      }
    },
  );
}
