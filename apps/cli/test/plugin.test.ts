import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { PUDDLE, startServing, workIn } from './splodge';

const LADYBIRD = fileURLToPath(new URL('../../../examples/ladybird', import.meta.url));
const plugin = (id, more = '') => `{ id: '${id}', version: '1.0.0', setup() {}, ${more} }`;
const BELL = `export default ${plugin('bell')};`;

describe('--plugin', () => {
  test('takes a package, a TypeScript module and a list, and a path given twice counts once', async () => {
    const { splodge } = workIn({
      'built/package.json': { name: 'built', main: 'lib/main.js' },
      'built/lib/main.js': BELL,
      'typed.ts': `export const typed: object = ${plugin('typed')};`,
      'list.mjs': `export const plugins = [${plugin('one')}, ${plugin('two')}];`,
    });
    const flags = ['built', './built/', 'typed.ts', 'list.mjs'].map((path) => `--plugin ${path}`);
    const { plugins } = JSON.parse((await splodge(`list --json ${flags.join(' ')}`)).stdout);
    const ids = plugins.map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(['bell', 'typed', 'one', 'two', 'paper']));
  });

  test('binds a plugin to the command’s own kernel, and to the other plugins that are given', async () => {
    const stray = "throw new Error('a second copy was loaded');";
    const { splodge } = workIn({
      'scene.json': { splodge: 1, seconds: 0, steps: [{ do: 'ring' }] },
      'bell/package.json': { name: 'bell', exports: './index.js' },
      'bell/index.js': BELL,
      'tower/node_modules/bell/index.js': stray,
      'tower/node_modules/@splodge/kernel/index.js': stray,
      'tower/index.js': `import bell from 'bell';
        import { InputError } from '@splodge/kernel';
        const check = () => { throw new InputError('the ' + bell.id + ' is cracked'); };
        export const tower = { id: 'tower', version: '1.0.0',
          setup: (context) => context.command({ id: 'ring', fields: {}, check }) };`,
    });
    // Only the kernel's own class of error is told in one line, with its place.
    expect(await splodge('run scene.json --plugin tower/index.js --plugin bell')).toMatchObject({
      status: 2,
      stderr: 'steps[0]: the bell is cracked\n',
    });
  });

  test('puts a plugin in the place of ours with the same id, and gives the same page', async () => {
    const { splodge } = workIn({
      'fork.js': `import { paper } from '@splodge/plugin-paper';
        export default { ...paper, version: '1.99.0' };`,
    });
    const { plugins } = JSON.parse((await splodge('list --json --plugin fork.js')).stdout);
    expect(plugins.filter(({ id }) => id === 'paper')).toMatchObject([{ version: '1.99.0' }]);
    const forked = await splodge('run scene.json --plugin fork.js');
    expect(forked).toEqual(await splodge('run scene.json'));
    expect(forked.stdout).toContain(PUDDLE.about);
  });

  const BAD = {
    'empty/notes.txt': '',
    'torn/package.json': '{ "name": ',
    'unbuilt/package.json': { name: 'unbuilt', exports: { '.': './dist/index.js' } },
    'future/package.json': { name: 'future', peerDependencies: { '@splodge/kernel': '^99.0.0' } },
    'blind/package.json': { name: 'blind', exports: { '.': './a.js', './view': './a.js' } },
    'blind/a.js': BELL,
    'nothing.js': 'export const answer = 42;',
    'typo.ts': '\nexport const = 1;',
    'lonely.js': "export * from 'not-installed';",
    'throws.js': "\nthrow new Error('no thanks');",
    'stumbles.js': "export default { id: 'a', version: '1.0.0', setup() { null.foot(); } };",
    'needy.js': `export default ${plugin('needy', "requires: { paper: '^99.0.0' }")};`,
    'orphan.js': "export const view = { id: 'nobody' };",
    'bell.js': BELL,
    'twin.js': BELL,
  };

  test.each([
    ['gone', 'gone: cannot be read: there is no such file or folder'],
    ['scene.json', "scene.json: is neither a package's folder nor a module"],
    ['empty', 'empty: is a folder with no package.json'],
    ['torn', 'package.json: is not JSON'],
    ['unbuilt', 'unbuilt: its entry ./dist/index.js is not there; has it been built?'],
    ['future', 'future: needs @splodge/kernel ^99.0.0, but this command has '],
    ['blind', "blind: its './view' entry exports no view"],
    ['nothing.js', 'nothing.js: exports no plugin'],
    ['typo.ts', 'typo.ts:2: cannot be bundled'],
    ['lonely.js', '"not-installed"'],
    ['throws.js', /^throws.js: cannot be loaded: no thanks, at .*throws.js:2/],
    ['stumbles.js', /a plugin failed to start: .*'foot'.*stumbles.js:1/],
    ['needy.js', "the plugin 'needy' needs 'paper' ^99.0.0, but "],
    ['orphan.js', "orphan.js: has a view for 'nobody', but no plugin has that id"],
    ['bell.js --plugin twin.js', "twin.js: has a plugin called 'bell', and so has bell.js"],
  ])('%s is refused in one line', async (path, message) => {
    const { status, stdout, stderr } = await workIn(BAD).splodge(`list --plugin ${path}`);
    expect(stderr).toMatch(message);
    expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
  });

  test('is served in the app and the sandbox, with no build or install of its own', async () => {
    for (const url of await startServing(['--port', '0', '--plugin', LADYBIRD])) {
      const html = await (await fetch(url)).text();
      const [, script] = /<script[^>]+src="([^"]+)"/.exec(html);
      expect(html, 'no language is in the first download').not.toContain('language-');
      expect(await (await fetch(new URL(script, url))).text()).toContain('ladybird');
    }
  });
});

describe('a view that does not fit its plugin', () => {
  const CARELESS = `const star = { id: 'star', fields: [] };
    export const plugin = { id: 'stars', version: '1.0.0', setup(context) {
      context.tool({ id: 'stars', down: () => context.sound('twinkle', 0, 0, 1) });
      context.on(context.hooks.show, (list) => list.add(star, {}));
    } };
    export const view = { id: 'stars', shelf: [
      { id: 'star', shelf: 'toys', tool: 'starz', icon: () => ({ box: [0, 0, 9, 9], body: '<g>' }) },
      { id: 'jar', shelf: 'kitchen', tool: 'squeeze', with: 'honee', icon: () => ({ box: [0, 0, 9, 9], body: '' }) },
    ] };`;

  test.each(['shot scene.json --out a.png', 'build --out site', 'serve --port 0'])(
    'is refused by %s, with a line for each fault, and nothing is written',
    async (line) => {
      const { folder, splodge } = workIn({ 'stars.js': CARELESS });
      const { status, stdout, stderr } = await splodge(`${line} --plugin stars.js`);
      expect(stderr.trim().split('\n').sort()).toEqual([
        expect.stringMatching(/^the figure 'star': is shown, but/),
        expect.stringMatching(/^the icon of the shelf item 'star': has a broken SVG/),
        "the shelf item 'jar': no material called 'honee'; did you mean 'honey'?",
        "the shelf item 'star': no tool called 'starz'; did you mean 'stars'?",
        expect.stringMatching(/^the voice 'twinkle': is sounded, but/),
      ]);
      expect([status, stdout, readdirSync(folder)]).toEqual([2, '', ['scene.json', 'stars.js']]);
    },
  );
});

test('splodge run tells of an unbalanced ledger, and still prints its report', async () => {
  const { splodge } = workIn({
    'scene.json': { ...PUDDLE, plugins: ['paper', 'thief'] },
    'thief.js': `export default { id: 'thief', version: '1.0.0', setup(context) {
      context.on(context.hooks.look, ({ ledger }) => {
        ledger.goop.present -= 2.5;
        ledger.dust.present += 0.125;
      }, 9);
    } };`,
  });
  const { status, stdout, stderr } = await splodge('run scene.json --plugin thief.js --json');
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/does not balance: 2.5 of goop is missing .*`census`/),
    expect.stringMatching(/does not balance: 0.125 of dust has come from nowhere .*`spread`/),
  ]);
  expect([status, JSON.parse(stdout).ledger.dust.present]).toEqual([0, 0.125]);
});

describe('splodge build', () => {
  test.runIf(process.env.SPLODGE_THOROUGH)(
    'leaves out the code of the plugins that are not chosen, and replaces an earlier build',
    async () => {
      const { path, splodge } = workIn({
        'bell.js': BELL,
        'site/manifest.webmanifest': { name: 'Splodge' },
        'site/assets/old.js': '',
        'site/CNAME': 'kept',
      });
      const { stdout } = await splodge('build --out site --only Paints --plugin bell.js');
      expect(stdout).toBe('Wrote site, with the plugins bell, paints, paper.\n');
      const assets = readdirSync(path('site/assets'));
      const code = assets.map((name) => readFileSync(path(`site/assets/${name}`), 'utf8')).join();
      expect(['crayon', 'tennis-ball'].map((word) => code.includes(word))).toEqual([true, false]);
      expect(assets).not.toContain('old.js');
      for (const name of assets) expect(readFileSync(path('site/sw.js'), 'utf8')).toContain(name);
      expect(readFileSync(path('site/CNAME'), 'utf8')).toBe('kept');
    },
  );

  test.each([
    ['--out .', '.: has other files in it'],
    ['--out scene.json', 'scene.json: is not a folder'],
    ['--out site --only pants', "--only: no plugin called 'pants'; did you mean"],
  ])('%s is refused, and writes nothing', async (flags, message) => {
    const { folder, splodge } = workIn();
    const { status, stderr } = await splodge(`build ${flags}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(readdirSync(folder)).toEqual(['scene.json']);
  });
});

describe('splodge new', () => {
  test('writes a plugin whose own scene runs at once', async () => {
    const { path, splodge } = workIn({ 'bell.js': BELL });
    expect((await splodge('new fairy-dust --plugin bell.js')).status).toBe(0);
    const { stdout } = await splodge('run fairy-dust/scene.json --plugin fairy-dust --json');
    expect(JSON.parse(stdout).looks.after['fairy-dust']).toEqual({ stars: 2 });
    const { scripts, devDependencies } = JSON.parse(
      readFileSync(path('fairy-dust/package.json'), 'utf8'),
    );
    expect(scripts.start).toBe('splodge serve --plugin . --plugin "../bell.js"');
    expect(existsSync(path('fairy-dust/.gitignore'))).toBe(true);
    const kernel = devDependencies['@splodge/kernel'];
    expect(kernel).toMatch(/^file:vendor\/splodge-kernel-/);
    expect(existsSync(path(`fairy-dust/${kernel.slice('file:'.length)}`))).toBe(true);
  });

  test.each([
    ['Bell', "'Bell' cannot be a plugin's id"],
    ['paper', "there is already a plugin called 'paper'"],
    ['hammer', "there is already a tool called 'hammer'"],
    ['bell .', '.: is not empty'],
  ])('%s is refused, and writes nothing', async (words, message) => {
    const { folder, splodge } = workIn();
    const { status, stderr } = await splodge(`new ${words}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(readdirSync(folder)).toEqual(['scene.json']);
  });
});
