import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { loadCards } from '@splodge/view';
import { expect, test } from 'vitest';
import { views } from '../src/view';
import { sceneNames } from './scene-files';

const ROOT = new URL('../../../', import.meta.url);
const inRoot = (path) => new URL(path, ROOT);
const read = (path) => readFileSync(inRoot(path), 'utf8');
const within = (folder) => readdirSync(inRoot(folder)).map((name) => `${folder}/${name}`);

const PAGES = [
  'README.md',
  ...within('docs').filter((path) => path.endsWith('.md')),
  ...[...within('packages'), ...within('apps')].map((folder) => `${folder}/README.md`),
].filter((path) => existsSync(inRoot(path)));

const cards = (await loadCards(views)).map(({ id }) => `card ${id}`);
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
/** The names in backticks, with `card` before those that are cards. */
const namesIn = (text) =>
  matches(text, /((?:card )?`[^`]+`)/g).map((name) => name.replaceAll('`', ''));

/** The cell under the heading `Scene`, for each row of each table that has one. */
function sceneColumn(text) {
  return matches(text, /((?:^\|.*\n)+)/gm).flatMap((table) => {
    const [head, , ...rows] = table
      .trim()
      .split('\n')
      .map((row) => row.split('|'));
    const column = head.findIndex((cell) => cell.trim() === 'Scene');
    return column < 0 ? [] : rows.map((row) => row[column]);
  });
}

/** By path, in a table's column or row of scenes, or in a list after the word. */
function scenesNamedIn(text) {
  const lists = matches(text, /\bscenes?[\s|]+((?:`[a-z0-9/-]+`(?:, | and |, and )?)+)/gi);
  return [
    ...matches(text, /\bscenes\/([a-z0-9/-]+)\.json/g),
    ...[...sceneColumn(text), ...lists].flatMap(namesIn),
  ];
}

test('a scene is found in each way that a page may name one', () => {
  const page = [
    'Run `scenes/rules/a.json`. The scenes `b` and `c` show `honey`.',
    '| Does | Scene |\n| - | - |\n| `flour` | card `d` |',
    '| | |\n| - | - |\n| Scenes | `e`, `f` |\n| Tool | `fan` |',
    '## Scenes\n\n`g`.',
  ].join('\n\n');
  expect(scenesNamedIn(page).sort()).toEqual(['b', 'c', 'card d', 'e', 'f', 'g', 'rules/a']);
});

test('every scene and card that the docs and READMEs name exists', () => {
  const known = new Set([...sceneNames, ...cards]);
  const unknown = PAGES.flatMap((page) =>
    scenesNamedIn(read(page))
      .filter((name) => !known.has(name))
      .map((name) => `${page}: ${name}`),
  );
  expect(unknown).toEqual([]);
});

test('every rule names a scene, and links to a page that exists', () => {
  const [text, rest] = read('docs/rules.md').split('## Left out on purpose');
  const rules = matches(text, /^\| (?!Behaviour|-)(.*)$/gm).map((row) => row.split('|'));
  expect(rules.length).toBeGreaterThan(70);
  const links = new Map(
    [...rest.matchAll(/^(\[.+\]): ([^#\n]+)/gm)].map(([, label, path]) => [label, path]),
  );
  for (const [behaviour, , scene, detail] of rules) {
    expect(namesIn(scene), behaviour).not.toEqual([]);
    expect(existsSync(inRoot(`docs/${links.get(detail.trim())}`)), behaviour).toBe(true);
  }
});

test('every scene that was made to show a rule is on the page of rules', () => {
  const named = scenesNamedIn(read('docs/rules.md'));
  expect(sceneNames.filter((name) => name.startsWith('rules/') && !named.includes(name))).toEqual(
    [],
  );
});
