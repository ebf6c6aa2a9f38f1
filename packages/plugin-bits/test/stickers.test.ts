import { paper } from '@splodge/plugin-paper';
import { openPage } from '@splodge/testkit';
import { loadTray, recipeOf } from '@splodge/view';
import { expect, test } from 'vitest';
import { bits } from '../src';
import { BUILDS } from '../src/bit';
import { SHEET } from '../src/sheet';
import { bitsView } from '../src/view';

const stick = (page, name, x, y) => page.use('sticker', [[x, y]], 0.05, { with: name }).wait(0.1);

test('the trays offer 40 pictures or more, every letter and every digit, and each is different', async () => {
  const all = (await Promise.all(bitsView.shelf.map(loadTray))).flat();
  expect(all.map((one) => one.with).sort()).toEqual([...SHEET].sort());
  expect(all.filter((one) => one.with.length > 1).length).toBeGreaterThanOrEqual(40);
  expect(all.filter((one) => /^[a-z0-9]$/.test(one.with))).toHaveLength(36);
  const bodies = all.map(({ icon }) => icon('#123456').body);
  expect(bodies.filter((body) => !body.includes('<path') || body.includes('undefined'))).toEqual(
    [],
  );
  expect(new Set(bodies).size).toBe(all.length);
  expect(new Set(all.map(({ label }) => label)).size).toBe(all.length);
});

test('letters go down close together as they were chosen, and an unknown sticker is refused by name', () => {
  const page = openPage([bits]);
  for (const [at, letter] of [...'Mia'].entries()) stick(page, letter, 100 + 15 * at, 100);
  expect(page.things.map(({ picture }) => picture)).toEqual(['m', 'i', 'a']);
  expect(() => stick(page, 'rabit', 9, 9)).toThrow(
    "no sticker called 'rabit'; did you mean 'rabbit'?",
  );
});

test('a wobbly second tap neither brings another sticker nor moves the first', () => {
  const page = stick(openPage([bits]), 'cat', 100, 100);
  page.down('a', 'sticker', 103, 98, { with: 'cat' }).move('a', 105, 99).up('a');
  expect(page.things).toMatchObject([{ x: 100, y: 100, z: 0 }]);
});

test('a full page refuses one more sticker, and keeps all that it has', () => {
  const page = openPage([bits]);
  for (let n = 0; n < BUILDS.sticker.most; n++) page.place('sticker', 300, 200);
  const voices = [];
  page.world.hooks.sound.tap('test', ({ voice }) => voices.push(voice));
  stick(page, 'a', 50, 50).wait(3);
  expect(voices).toEqual(['ran-out']);
  expect(() => page.place('sticker', 9, 9)).toThrow('a page holds at most 500 stickers');
  expect(page.things.filter(({ x }) => x === 300)).toHaveLength(BUILDS.sticker.most);
  expect(page.things).toHaveLength(BUILDS.sticker.most);
});

test('a page with no sticker does not follow the paint', () => {
  const page = openPage([paper, bits]).tap('confetti', 50, 50).wait(1);
  const followed = () => page.world.pictures.get('bits.overpaint').follows;
  expect(followed()).not.toContain(page.api(paper).sheet.goop);
  stick(page, 'cat', 200, 200);
  expect(followed()).toContain(page.api(paper).sheet.goop);
});

test("a card's hint that uses any sticker, or leaves it to the dice, leads to the shelf", () => {
  for (const [name, id] of [
    ['cat', 'animal-stickers'],
    ['q', 'more-letters'],
    [undefined, 'sticker'],
  ]) {
    const steps = [{ do: 'use', tool: 'sticker', with: name, path: [[9, 9]], seconds: 0.1 }];
    expect(recipeOf({ seconds: 1, steps }, [bitsView])).toMatchObject([{ entry: { id } }]);
  }
});
