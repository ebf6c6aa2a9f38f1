import { readPage } from '@splodge/page-file';
import { expect, test } from 'vitest';

const svg = (size, body) => `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`;
const RING = svg('viewBox="0 0 40 30"', '<circle cx="20" cy="15" r="13" fill="red"/>');

async function printedOn(app) {
  const bytes = await app.page.evaluate(async () => [...(await window.splodge.ask('write', {}))]);
  const { layers } = readPage(new Uint8Array(bytes)).snapshot.parts.paper;
  return ['dye', 'lines', 'photo'].filter((name) => layers[name].tiles.some(Boolean));
}

function bring(app, name, text) {
  const file = { name, mimeType: 'image/svg+xml', buffer: Buffer.from(text) };
  return app.page.locator('[accept^=image]').first().setInputFiles(file);
}

export function starts(visit) {
  test('New page offers papers and pages, and one undo brings the picture back', async () => {
    const app = await visit();
    const before = await app.ask('identify');
    for (const [label, layer] of [
      ['Black card', 'dye'],
      ['A cat to colour', 'lines'],
    ]) {
      await app.drum(['New page', 'New page']);
      await app.button(label).waitFor();
      await app.tap(label);
      expect(await printedOn(app)).toEqual([layer]);
      expect(await app.button(label).isVisible()).toBe(false);
      await app.tap('Undo');
      expect(await app.ask('identify')).toEqual(before);
    }
    // The brush would not have shown on the black card.
    await app.reach({ shelf: 'paints', label: 'Poster paint' });
    expect(await app.button('Poster paint').getAttribute('aria-pressed')).toBe('true');
  });

  test('a picture that is brought survives a reload at once, and a bad one is refused by name', async () => {
    const app = await visit();
    const before = await app.ask('identify');
    await app.enterRoom();
    await bring(app, 'notes.svg', 'Buy milk');
    await app.shows('“notes.svg” is not a picture');
    await bring(app, 'poster.svg', svg('width="9000" height="7000"', ''));
    await app.shows('“poster.svg” has more than 60 megapixels');
    expect(await app.ask('identify')).toEqual(before);

    await bring(app, 'ring.svg', RING);
    await app.shows('It is now the page in hand');
    expect(await app.page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(20_000);
    await app.load();
    expect(await printedOn(app)).toEqual(['photo']);
  });
}
