import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT, runAmong } from './scratch';

const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const PLUGINS = readdirSync(join(ROOT, 'packages')).filter((name) => name.startsWith('plugin-'));

describe.each(PLUGINS)('%s', (name) => {
  const folder = `packages/${name}`;
  const manifest = JSON.parse(read(folder, 'package.json'));

  test('has tests that run alone: they reach only what it declares', () => {
    expect(manifest.scripts.test).toBe(`vitest run --root ../.. ${folder}/`);
    const { dependencies, devDependencies, peerDependencies } = manifest;
    const declared = Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies });
    const files = readdirSync(join(ROOT, folder, 'test'), { recursive: true });
    expect(files.some((file) => file.endsWith('.test.ts'))).toBe(true);
    for (const file of files.filter((one) => one.endsWith('.ts'))) {
      for (const [, from] of read(folder, 'test', file).matchAll(/from '([.@].*)'/g)) {
        if (from.startsWith('@')) expect(declared, file).toContain(from.split('/', 2).join('/'));
        else {
          const reached = relative('packages', join(folder, 'test', dirname(file), from));
          expect([name, '..'], `${file} imports ${from}`).toContain(reached.split(/[/\\]/)[0]);
        }
      }
    }
  });

  test('has a README that names every plugin that it requires', () => {
    const required = Object.keys(manifest.peerDependencies)
      .filter((peer) => peer.includes('/plugin-') && !manifest.peerDependenciesMeta?.[peer])
      .map((peer) => peer.split('/plugin-')[1]);
    const readme = read(folder, 'README.md');
    for (const id of required) expect(readme).toContain(`\`${id}\``);
  });
});

test('the root package, which a git URL installs, has all that the command needs', () => {
  const [root, cli] = ['.', 'apps/cli'].map((folder) => JSON.parse(read(folder, 'package.json')));
  expect(root.dependencies).toEqual(cli.dependencies);
});

test('a page of the docs that has drifted from its example fails', () => {
  const page = '<!-- examples/a.ts -->\n\n```ts\nold();\n```\n';
  const check = (code) =>
    runAmong({ 'docs/a.md': page, 'examples/a.ts': code }, 'scripts/embed-examples.mjs').status;
  expect([check('old();\n'), check('changed();\n')]).toEqual([0, 1]);
});

describe('the report of a public API', () => {
  const REPORT = [
    '# The public API of bell',
    'Every export, with its comment. `npm run api` writes this page from the source.',
    '## `bell`',
    '```ts\n/** Ding. */\nexport class Bell {\n  /** Once. */\n  ring(how: How): void;\n}\n```',
    '## Mentioned, and not exported',
    '```ts\ntype How = number;\n```\n',
  ].join('\n\n');
  const check = (types) =>
    runAmong(
      {
        'packages/bell/package.json': '{"name":"bell","exports":{".":{"types":"types/a.d.ts"}}}',
        'packages/bell/types/a.d.ts': `${types}\nexport { Bell };`,
        'packages/bell/api.md': REPORT,
      },
      'scripts/api-reports.mjs',
    );

  const BELL = `/** Ding. */
declare class Bell {
  /** Its own business. */
  private a;
  /** Once. */
  ring(how: How): void;
}`;

  test('keeps doc comments, and leaves out private members', () => {
    expect(check(`type How = number;\n${BELL}`)).toMatchObject({ status: 0, stderr: '' });
  });

  test('fails when a type changes that is only mentioned', () => {
    const { status, stderr } = check(`type How = string;\n${BELL}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining('The API of bell')]);
  });
});
