import { expect, onTestFinished, test } from 'vitest';
import { eventually, SWATCHES } from './app';
import { filedHashes } from './saves';

/** How much of each thumbnail on show is painted, once all have been drawn. */
async function paintedShares(app) {
  await app.page.waitForFunction(() =>
    [...document.querySelectorAll('.thumbnail img')].every((image) => image.naturalWidth > 0),
  );
  return app.page.locator('.thumbnail img').evaluateAll((images) =>
    images.map((image) => {
      const sheet = new OffscreenCanvas(40, 30).getContext('2d');
      sheet.drawImage(image, 0, 0, 40, 30);
      const { data } = sheet.getImageData(0, 0, 40, 30);
      return data.filter((value, at) => at % 4 === 2 && value < 180).length / 1200;
    }),
  );
}

export function gallery(app) {
  test('redo puts back what undo took, by touch or by key, until a new stroke is made', async () => {
    await app().tap([100, 100]);
    const one = await app().hash();
    await app().tap([300, 100]);
    const two = await app().hash();
    await app().drum(['Undo', 'Undo', 'Redo']);
    expect(await app().hash()).toBe(one);
    await app().page.keyboard.press('Control+Shift+z');
    expect(await app().hash()).toBe(two);
    await app().drum(['Undo', [200, 300], 'Redo']);
    expect(await app().isMarked([300, 100])).toBe(false);
  });

  test('the gallery shows each page as a picture with no words, and opening one files the one in hand', async () => {
    await app().tap(SWATCHES[0].label);
    await app().stroke([50, 100], [450, 300]);
    const old = await app().hash();
    await app().tap('New page');
    await eventually(() => filedHashes(app(), 1)).toEqual([old]);
    await eventually(async () => app().showsPaperAt(await app().find([150, 150]))).toBe(true);
    const blank = await app().settledPicture();
    await app().openGallery();
    const [inHand, filed] = await paintedShares(app());
    expect([inHand, filed > 0.01]).toEqual([0, true]);
    expect(await app().page.getByRole('dialog').textContent()).toBe('');
    await app().leaveGallery();
    await eventually(async () => (await app().settledPicture()) === blank).toBe(true);

    await app().tap([300, 300]);
    const newer = await app().hash();
    await app().openGallery();
    await app().leaveGallery('Picture 1');
    expect(await app().hash()).toBe(old);
    await eventually(() => filedHashes(app(), 2)).toEqual([old, newer]);
  });

  test.runIf(process.env.SPLODGE_THOROUGH)(
    'its arrows go round every picture, both ways, and one on a later wall opens',
    async () => {
      const pages = [];
      for (let i = 1; i <= 6; i++) {
        await app().tap([60 * i, 100]);
        pages.unshift(await app().hash());
        await app().tap('New page');
      }
      await eventually(() => filedHashes(app(), 1)).toEqual([pages[0]]);
      const count = (await app().stored('filed')).length;
      await app().openGallery();
      const onShow = () =>
        app()
          .page.locator('.sheet')
          .evaluateAll((sheets) => sheets.map((sheet) => sheet.ariaLabel));
      await app().button('Picture 1').waitFor();
      const walls = [];
      for (let wall = await onShow(); wall[0] !== walls[0]?.[0]; wall = await onShow()) {
        walls.push(wall);
        await app().tap('Older pictures');
      }
      const names = Array.from({ length: count }, (_, at) => `Picture ${at + 1}`);
      expect(walls.flat()).toEqual(['The page in hand', ...names]);
      await app().tap('Newer pictures');
      expect(await onShow()).toEqual(walls.at(-1));
      await app().drum(['Older pictures', 'Older pictures']);
      await app().leaveGallery('Picture 6');
      expect(await app().hash()).toBe(pages[5]);
    },
  );

  test('after every control on the table has been mashed, the picture is in the gallery', async () => {
    await app().drum([1, 2, 3, 4, 5, 6].map((at) => [70 * at, 200]));
    const picture = await app().hash();
    const before = (await app().stored('filed')).length;
    // There is no telling what the mashing leaves in hand.
    onTestFinished(() => app().load());
    await app().drum([...Array(6).fill('Undo'), [50, 50]]);
    const controls = await app()
      .page.locator('.button:visible:not([aria-label=Gallery], .book-button)')
      .evaluateAll((buttons) =>
        buttons
          .map((button) => button.getBoundingClientRect())
          .map(({ x, y }) => ({ x: x + 24, y: y + 24 })),
      );
    await app().drum([...controls, ...controls]);
    await app().openGallery();
    await app().tap('For grown-ups');
    // No sum comes to 11.
    await app().drum(Array(6).fill('1'));
    await eventually(() => app().page.locator('.panel').count()).toBe(0);
    await app().leaveGallery();
    await eventually(async () => {
      const count = (await app().stored('filed')).length - before;
      return filedHashes(app(), count);
    }).toContain(picture);
  });
}
