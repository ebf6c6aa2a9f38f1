import { definePlugin } from '@splodge/kernel';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { discoveries } from '../src';
import { Lookout } from '../src/lookout';

/** A page with one card, which is earned when `sign.holds`. */
function watch() {
  const sign = { glances: 0, holds: false };
  const watcher = definePlugin({
    ...discoveries,
    setup: (context) =>
      new Lookout(context).onGlance('card', () => {
        sign.glances++;
        return sign.holds;
      }),
  });
  return { page: openPage([watcher]), sign };
}

test('a still page is never glanced at', () => {
  const { page, sign } = watch();
  page.wait(5);
  expect(sign.glances).toBe(0);
});

test('a press brings ten glances a second, for two seconds', () => {
  const { page, sign } = watch();
  page.wait(0.05).press({ x: 9, y: 9 }).wait(10);
  expect(sign.glances).toBe(20);
});

test('a card that has been told is no longer watched for', () => {
  const { page, sign } = watch();
  sign.holds = true;
  page.press({ x: 9, y: 9 }).wait(2);
  expect(sign.glances).toBe(1);
  expect(page.events).toMatchObject([{ event: 'discovered', id: 'card', kind: 'discovery' }]);
});
