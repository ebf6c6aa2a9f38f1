import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { commandIn, copySource, outsideFolder, run } from './outside';
import { expectOnlyItsOwnCodeInBundle, scaffoldElsewhere } from './scaffold';
import { installedCommand, useBrowser } from './visit';

describe('installed from a git URL', () => {
  const outside = outsideFolder();
  const [repository, project] = ['repository', 'project'].map((name) => join(outside, name));

  beforeAll(async () => {
    copySource(repository);
    const git = (...words) =>
      run(repository, 'git', '-c', 'user.name=CI', '-c', 'user.email=ci@example.com', ...words);
    await git('init');
    await git('add', '.');
    await git('commit', '--no-verify', '--no-gpg-sign', '-m', 'All of it');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    await run(project, 'npm', 'install', `git+${pathToFileURL(repository)}`);
  });

  installedCommand(project, useBrowser());

  test('it builds an app with a plugin, though no other package of ours is installed', async () => {
    copySource(join(project, 'ladybird'), 'examples/ladybird');
    const words = 'build --out site --only hand --plugin ladybird'.split(' ');
    expect(await run(project, commandIn(project), ...words)).toContain('ladybird');
  });

  test('splodge new makes a plugin that can be moved, conforms, and bundles nothing of ours', async () => {
    const folder = await scaffoldElsewhere(commandIn(project), outside);
    await run(folder, 'npm', 'test');
    await expectOnlyItsOwnCodeInBundle(folder);
  });
});
