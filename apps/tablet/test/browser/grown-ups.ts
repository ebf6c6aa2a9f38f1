import { readPage, writePage } from '@splodge/page-file';
import { strToU8, zipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { App, eventually, IS_THOROUGH, itemFor, tabOf } from './app';
import { expectOneFullSheet } from './printing';
import { filedHashes, hashOfSave, isSaved } from './saves';

/** A browser that will not promise to keep anything, and notes what it is asked. */
function prepare() {
  navigator.storage.persist = async () => false;
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => Object.assign(window, { shared: files[0].type }).shared;
  window.print = () =>
    Object.assign(window, { printed: document.querySelector('.printed').naturalWidth });
  DeviceMotionEvent.requestPermission = async () => {
    window.askedAt = [...(window.askedAt ?? []), window.event.type];
    return 'granted';
  };
}

/** These follow one another in one profile. */
export function grownUps(site) {
  let app: App;
  beforeAll(async () => {
    app = await App.visit(site(), { prepare, blind: true });
  });
  afterAll(() => app?.release());
  afterEach(() => expect(app.errors.splice(0)).toEqual([]));

  const shows = (text) => app.shows(text);
  const upload = (name, buffer) => app.upload(name, buffer);
  const downloadBy = (name) => app.downloadBy(name);
  const askedAt = () => app.page.evaluate(() => window.askedAt);

  test('the first visit to the room has advice on setting up, and on sound', async () => {
    await app.enterRoom();
    await shows('Guided Access');
    await shows('Silent Mode mutes');
    await app.leaveRoom();
  });

  test.runIf(IS_THOROUGH)(
    'when the browser will not keep pages it says to install or export; export then import gives the same page',
    async () => {
      const hash = await app.hash();
      await app.enterRoom();
      await shows(/Install Splodge, or export.*Export all.*Add to Home Screen.*Import/);
      expect(await app.page.getByText('Guided Access').isVisible()).toBe(false);
      const one = await downloadBy('Export page');
      expect(Buffer.from(readPage(one).thumbnail).toString('latin1', 1, 4)).toBe('PNG');
      expect(hashOfSave(one)).toBe(hash);
      await upload('one.splodge', one);
      await shows('Imported 0 pages. 1 page was here already.');
      await upload('cut.splodge', one.subarray(0, 500));
      await shows('cut.splodge was left out: this page is damaged');
      await app.deleteChosen();
      await upload('one.splodge', one);
      await shows('Imported 1 page.');
      expect(await filedHashes(app)).toEqual([hash]);
      await app.leaveRoom();
    },
  );

  test('a bad import changes nothing that is stored, and its words are shown only as words', async () => {
    const stored = async () => [await app.stored('open'), await app.stored('filed')];
    await app.enterRoom();
    const hash = await isSaved(app);
    const before = await stored();
    const markup = '<img src=x class=evil>';
    const layers = { [markup]: { tiles: [], awake: new Uint8Array(0) } };
    const kernel = { schema: 1, state: {}, dice: Uint32Array.of(1, 2, 3, 4), layers };
    const misfit = writePage({ snapshot: { parts: { kernel } } });
    const flipped = before[0][0].map((byte, at) => (at % 300 === 299 ? byte ^ 4 : byte));
    for (const [name, bytes, said] of [
      ['misfit.splodge', misfit, markup],
      [`${markup}.txt`, strToU8(markup), `${markup}.txt was left out: this is not a .splodge page`],
      ['flipped.splodge', flipped, 'flipped.splodge was left out: this page is damaged'],
      ['all.zip', zipSync({ [`${markup}.splodge`]: misfit }), `${markup}.splodge was left out`],
    ]) {
      await upload(name, bytes);
      await shows(said);
      await shows('Imported 0 pages');
      expect(await app.page.locator('.evil').count()).toBe(0);
    }
    expect([await stored(), await app.hash()]).toEqual([before, hash]);
  });

  test.runIf(IS_THOROUGH)('a picture is saved at 2048 × 1536, shared and printed', async () => {
    const png = await downloadBy('Save picture');
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([2048, 1536]);
    for (const name of ['Share', 'Print']) await app.button(name).tap();
    await eventually(() => app.page.evaluate(() => [window.shared, window.printed])).toEqual([
      'image/png',
      2048,
    ]);
    await expectOneFullSheet(app, 'landscape');
  });

  test('motion is asked for only once a grown-up says so, and as their finger lifts', async () => {
    expect(await askedAt()).toBeUndefined();
    await app.button('Allow motion').tap();
    await eventually(askedAt).toEqual(['pointerup']);
    await app.leaveRoom();
  });

  test.runIf(IS_THOROUGH)(
    'fire and a shelf are put away at once, even from the hand, and stay so with the volume',
    async () => {
      const setting = (role, name) => app.page.getByRole(role, { name, exact: true });
      const onOffer = async (item) => {
        await app.tap(tabOf(item.shelf));
        return app.page.locator(`[aria-label="${item.label}"]`).count();
      };
      await app.pick(itemFor('match'));
      await app.enterRoom();
      await setting('switch', 'Fire').tap();
      await setting('switch', 'Animals').tap();
      await setting('slider', 'Volume').fill('30');
      await app.leaveRoom();
      await app.tap([100, 100]);
      expect(await app.isMarked([100, 100])).toBe(true);
      expect(await app.button('Animals').count()).toBe(0);

      await app.load();
      const counts = [];
      for (const tool of ['match', 'candle', 'hair-dryer'])
        counts.push(await onOffer(itemFor(tool)));
      expect(counts).toEqual([0, 0, 1]);
      await app.enterRoom();
      expect(await setting('slider', 'Volume').inputValue()).toBe('30');
    },
  );

  test.runIf(IS_THOROUGH)(
    'since that reload, motion has been asked for again by itself: once, as a finger lifted',
    async () => {
      expect(await askedAt()).toEqual(['pointerup']);
    },
  );
}
