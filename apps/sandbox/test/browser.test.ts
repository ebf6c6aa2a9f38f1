import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { hasBrowser } from '@splodge/chromium';
import { readPage, writePage } from '@splodge/page-file';
import { plugins } from '@splodge/preset';
import { readScene, runScene } from '@splodge/scene';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { offered } from '../src/offered';
import { Driver, eventually } from './driver';

const SPLODGE = fileURLToPath(new URL('../../../scripts/splodge-from-source.mjs', import.meta.url));
const IS_THOROUGH = Boolean(process.env.SPLODGE_THOROUGH);

/** The command has to be bundled first, so only a thorough run goes through it. */
async function hashOfRun(scene) {
  if (!IS_THOROUGH) return runScene(readScene(readFileSync(scene)), { plugins }).hash;
  const { stdout } = await promisify(execFile)(process.execPath, [SPLODGE, 'run', scene, '--json']);
  return JSON.parse(stdout).hash;
}

/** Runs in the page. */
function countNotes() {
  window.notes = 0;
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (when) {
    window.notes++;
    start.call(this, when);
  };
}

/** Runs in the page: the next long wait is over at once. */
function skipNextWait() {
  const real = window.setTimeout;
  window.setTimeout = (wake, wait) => {
    if (wait !== 10_000) return real(wake, wait);
    window.setTimeout = real;
    return real(wake, 200);
  };
}

describe.skipIf(!hasBrowser)('the built sandbox in Chromium', () => {
  const app = new Driver();
  beforeAll(() => app.start());
  afterAll(() => app.stop());
  afterEach(() => expect(app.errors.splice(0)).toEqual([]));

  /** By a file's name, or by a plugin's declaration in any file. */
  const downloaded = () =>
    offered
      .map(({ id }) => id)
      .filter((id) => {
        const declaration = new RegExp(`id:.${id}.,version`);
        return app.scripts.some(
          ({ name, text }) => name.includes(`plugin-${id}.`) || declaration.test(text),
        );
      });

  test('only the ticked plugins and what they require are downloaded, and the URL says which', async () => {
    await app.visit('plugins=tilt');
    expect(downloaded()).toEqual(['tilt']);
    expect(app.scripts.some(({ text }) => /id:.slope.,fields/.test(text))).toBe(true);

    await app.click('Plugins');
    await app.box('rolling').check();
    await eventually(app.query).toBe('?plugins=tilt,rolling');
    expect(downloaded()).toEqual(['bodies', 'paper', 'rolling', 'tilt']);
    expect(await app.loaded()).toEqual(downloaded());
    expect(await app.box('paper').isChecked()).toBe(true);

    await app.box('pantry').check();
    await eventually(app.query).toContain('pantry');
    await app.click('spread');
    await app.page.getByRole('button', { name: 'cheese', exact: true }).waitFor();
    // Its jars need the paints' tools, and only the slice of cheese has one of its own.
    await app.click('kitchen');
    await app.page.getByRole('button', { name: 'Cheese', exact: true }).waitFor();
    expect(await app.page.getByRole('button', { name: 'Butter', exact: true }).count()).toBe(0);

    await app.box('paper').uncheck();
    await eventually(app.query).toBe('?plugins=tilt');
    expect(await app.box('rolling').isChecked()).toBe(false);
  });

  test('a bad address says what is wrong, and a scene can still be opened', async () => {
    await app.visit('plugins=papr');
    expect(await app.message()).toContain("no plugin called 'papr'; did you mean 'paper'?");
    await app.click('ball-tracks');
    await eventually(app.query).toBe('?scene=ball-tracks&plugins=rolling');
    await app.click('Pause');
    await app.click('Plugins');
    await app.click('None');
    await eventually(app.message).toBe(
      "ball-tracks: this scene needs the 'rolling' plugin, which is not ticked. A blank page is open instead.",
    );
    expect(await app.loaded()).toEqual([]);
  });

  test('Space plays after a click on any control, and works one that is typed in or reached by Tab', async () => {
    const { page } = app;
    const spacePlays = async () => {
      await page.keyboard.press('Space');
      return page.evaluate(() => {
        const { isPlaying } = sandbox.bench.playback;
        sandbox.bench.playback.isPlaying = false;
        return isPlaying;
      });
    };
    await app.visit('plugins=tilt');
    await page.getByRole('searchbox').click();
    expect([await spacePlays(), await page.getByRole('searchbox').inputValue()]).toEqual([
      false,
      ' ',
    ]);

    await app.click('Plugins');
    expect(await spacePlays()).toBe(true);
    await app.box('senses').click();
    await eventually(app.query).toBe('?plugins=tilt,senses');
    expect([await spacePlays(), await app.box('senses').isChecked()]).toEqual([true, true]);
    await page.getByRole('slider', { name: 'Step' }).click();
    expect(await spacePlays()).toBe(true);
    await page.getByRole('combobox', { name: 'Speed' }).click();
    await page.keyboard.press('Enter');
    expect(await spacePlays()).toBe(true);

    await app.box('senses').focus();
    for (const key of ['Tab', 'Shift+Tab']) await page.keyboard.press(key);
    expect([await spacePlays(), await app.box('senses').isChecked()]).toEqual([false, false]);
  });

  describe('with paints, presses and balls', () => {
    beforeAll(() => app.visit('plugins=paints,presses,rolling'));

    test('play is stepped, rewound exactly, and recorded as a scene that `splodge run` replays', async () => {
      await app.click('paints');
      await app.click('Brush');
      await app.pointAt(100, 100);
      await app.page.mouse.down();
      await app.key('ArrowRight', 1);
      await app.pointAt(160, 110);
      await app.page.mouse.up();
      await app.click('place');
      await app.click('football');
      await app.clickAt(300, 200);
      await app.key('Shift+ArrowRight', 61);
      const midway = await app.hash();

      await app.click('Material');
      const tack = app.page.locator('.tp-lblv', { hasText: 'tack' }).getByRole('textbox');
      const given = await tack.inputValue();
      await app.key('ArrowRight', 62);
      await tack.fill('0.03');
      await tack.blur();
      await app.click('workshop');
      await app.click('Hammer');
      await app.clickAt(130, 105);
      await app.key('Shift+ArrowRight', 122);
      const end = await app.hash();
      await app.page.getByRole('slider', { name: 'Step' }).fill('61');
      await eventually(app.now).toBe(61);
      expect(await app.hash()).toBe(midway);
      await eventually(() => tack.inputValue()).toBe(given);
      await app.click('Step on');
      await app.key('Shift+ArrowRight', 122);
      expect(await app.hash()).toBe(end);

      const recording = await app.download('Save recording');
      expect(readFileSync(recording, 'utf8')).toMatch(
        /"tool":"brush".*"do":"tune","material":"honey","set":\{"tack":0.03\}/s,
      );
      expect(await hashOfRun(recording)).toBe(end);
    });

    test('a layer shows over the page where it is not 0', async () => {
      await app.click('Layers');
      await app.box('paper.dent').check();
      await eventually(() => app.markAt(130, 105)).toBeGreaterThan(50);
      expect(await app.markAt(400, 50)).toBe(0);
      await app.box('paper.dent').uncheck();
      await eventually(() => app.markAt(130, 105)).toBe(0);
    });

    test('the inspector shows the cell under the pointer, and holds on to a pinned thing', async () => {
      await app.page.getByRole('complementary').getByRole('button', { name: 'Inspect' }).click();
      await app.pointAt(130.5, 105.5);
      await eventually(app.panel).toMatch(/Cell 130, 105.*paper\.dent/s);
      await app.clickAt(300, 200, 'right');
      await app.pointAt(20, 20);
      await eventually(app.panel).toMatch(/Pinned.*football-1.*mass\s+0\.43/s);
    });

    test('following a contact rewinds to it, and shows what each stage did', async () => {
      await app.click('Contact');
      await app.click('Follow hammer');
      await eventually(app.panel).toMatch(
        /paper.*wrote to .*dent.*flames\s+nobody.*loose\s+bodies.*mould/s,
      );
      expect(await app.now()).toBeLessThan(90);
    });

    test("the profile plots each plugin's share while it plays", async () => {
      await app.click('Profile');
      await app.click('Play');
      await eventually(app.panel).toMatch(/ms a step.*paper\s+[\d.]+ ms · \d+%/s);
      await app.click('Pause');
      expect(await app.page.locator('.plot canvas').isVisible()).toBe(true);
    });

    test('the wheel zooms about the pointer, the middle button pans, and neither plays', async () => {
      const { mouse } = app.page;
      const [hash, whole] = [await app.hash(), await app.sheet()];
      await app.pointAt(300, 200);
      await mouse.wheel(0, -400);
      await eventually(async () => (await app.sheet()).scale).toBeGreaterThan(whole.scale);
      const near = await app.sheet();
      const under = (axis, cell) => (whole[axis] + cell * whole.scale - near[axis]) / near.scale;
      expect([under('x', 300), under('y', 200)]).toEqual([
        expect.closeTo(300, -1),
        expect.closeTo(200, -1),
      ]);

      await mouse.down({ button: 'middle' });
      await app.pointAt(330, 220);
      await mouse.up({ button: 'middle' });
      expect(await app.sheet()).toMatchObject({
        x: expect.closeTo(near.x + 30 * near.scale, -1),
        y: expect.closeTo(near.y + 20 * near.scale, -1),
      });
      await app.click('Whole page');
      expect([await app.hash(), await app.sheet()]).toEqual([hash, whole]);
    });

    test('a blow is silent until Sound is ticked, and needs no other click to be heard', async () => {
      const notesOfBlow = async () => {
        await app.page.evaluate(() => {
          const touch = { do: 'touch', finger: 'blow', x: 400, y: 60 };
          sandbox.bench.send({ ...touch, phase: 'down', tool: 'hammer' });
          for (let step = 0; step < 20; step++) sandbox.bench.run.session.step();
          sandbox.bench.send({ ...touch, phase: 'up' });
        });
        await app.page.evaluate(() => new Promise(requestAnimationFrame));
        return app.page.evaluate(() => window.notes);
      };
      await app.page.evaluate(countNotes);
      expect(await notesOfBlow()).toBe(0);
      await app.box('Sound').check();
      await eventually(notesOfBlow).toBeGreaterThan(0);
      await app.box('Sound').uncheck();
      expect(await notesOfBlow()).toBe(await notesOfBlow());
    });

    test('the World tab sends any command, names a bad one, and shows the ledger and the hash', async () => {
      const line = app.page.getByRole('textbox', { name: 'Command' });
      const send = (text) => line.fill(text).then(() => line.press('Enter'));
      await app.click('World');
      await send(
        '{ "do": "spread", "material": "flour", "from": [60, 330], "radius": 10, "depth": 1 }',
      );
      const hash = await app.hash();
      await eventually(app.panel).toContain(hash);
      const [, added, present] = /dust\s+(\d+) − 0 = (\d+)/.exec(await app.panel());
      expect([added / (Math.PI * 10 * 10), present]).toEqual([expect.closeTo(1, 0), added]);

      for (const [text, message] of [
        ['{ do', 'The command is not JSON'],
        ['null', 'expected'],
        ['{ "do": "plase" }', "did you mean 'place'?"],
      ]) {
        await send(text);
        expect(await app.message()).toContain(message);
      }
      expect(await app.hash()).toBe(hash);
      await app.click('Skip a minute');
      await eventually(app.panel).not.toContain(hash);
    });

    test('a page that is forged is refused and changes nothing', async () => {
      const hash = await app.hash();
      const page = readPage(readFileSync(await app.download('Save page')));
      for (const [count, message] of [
        [1e300, 'paper.drops.count is 1e+300'],
        [2 ** 52, 'forged.splodge: this page is damaged: its plugins cannot make sense of it'],
      ]) {
        page.snapshot.parts.paper.state.drops.count = count;
        await app.drop('forged.splodge', writePage(page));
        await eventually(app.message).toContain(message);
      }
      expect(await app.hash()).toBe(hash);
    });

    test('a page whose trial loops for ever is refused and changes nothing', async () => {
      const hash = await app.hash();
      const page = readFileSync(await app.download('Save page'));
      const body = "onmessage = () => { postMessage('begun'); for (;;); };";
      const spin = (route) => route.fulfill({ contentType: 'text/javascript', body });
      await app.page.route('**/trial-worker*.js', spin, { times: 1 });
      if (!IS_THOROUGH) await app.page.evaluate(skipNextWait);
      await app.drop('stuck.splodge', page);
      await eventually(app.message).toBe(
        'stuck.splodge: this page is damaged: it does not start within 10 seconds',
      );
      expect(await app.hash()).toBe(hash);
    });

    test.each([
      ['broken.json', '{ "splodge": 1,', 'broken.json: line 1, column 16: this is not JSON'],
      ['cut.splodge', 'PK\x03\x04', 'cut.splodge: this page is damaged'],
      [
        'markup.json',
        '{"splodge":1,"seconds":1,"plugins":[],"steps":[{"do":"<img src=x>"}]}',
        "markup.json: steps[0].do: no step called '<img src=x>'",
      ],
    ])(
      "dropping %s shows the reader's message as text, and changes nothing",
      async (name, contents, message) => {
        const before = [await app.hash(), await app.now(), app.query()];
        await app.drop(name, contents);
        await eventually(app.message).toContain(message);
        expect([await app.hash(), await app.now(), app.query()]).toEqual(before);
      },
    );

    test('a dropped scene opens with its plugins, and a dropped page is as it was saved', async () => {
      const saved = await app.hash();
      const page = readFileSync(await app.download('Save page'));
      await app.drop('empty.json', '{ "splodge": 1, "seconds": 1, "plugins": ["senses"] }');
      await eventually(app.loaded).toEqual(['senses']);
      await app.drop('mine.splodge', page);
      await eventually(app.hash).toBe(saved);
      expect(await app.message()).toBe('');
    });
  });

  test("an experiment's control runs it again, and its read-outs follow", async () => {
    await app.visit('scene=try-ball-and-mug');
    await app.key('Shift+ArrowRight', 60);
    await eventually(app.panel).toMatch(/mug\s+tipped.*430 g/s);
    await app.page.getByRole('complementary').getByRole('combobox').selectOption('tennis-ball');
    await eventually(app.panel).toMatch(/mug\s+rattled.*58 g/s);
  });
});
