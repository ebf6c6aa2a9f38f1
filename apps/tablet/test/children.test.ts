import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { children, everyChild, isShared, lastChild } from '../src/children/children';
import { folderOf, tidyName } from '../src/children/names';
import { PEGS } from '../src/children/pegs';
import { addChild, bringBack, changeChild, markRemoved } from '../src/children/register';
import { shownOf } from '../src/gallery/shown';
import { importPages } from '../src/grown-ups/importing';
import { childFor, childNamed, foldersIn, readOwner } from '../src/grown-ups/zip-layout';
import { entriesOf, newZip } from '../src/grown-ups/zips';
import { FIRST_CHILD, recall, remember, setOwner } from '../src/remember';

let stored: Record<string, string>;
beforeEach(() => {
  stored = Object.create({
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => Object.assign(stored, { [key]: value }),
    removeItem: (key) => delete stored[key],
  });
  vi.stubGlobal('localStorage', stored);
});
afterEach(() => {
  setOwner(FIRST_CHILD);
  vi.unstubAllGlobals();
});

describe('the list of children', () => {
  test('has one child, with nothing stored, until another is added after her', () => {
    expect([isShared(), lastChild(), Object.keys(stored)]).toEqual([false, FIRST_CHILD, []]);
    const { id } = addChild();
    expect(children().map((child) => child.id)).toEqual([FIRST_CHILD, id]);
  });

  test('gives a class of thirty a picture each, and says when the pegs run out', () => {
    const most = Object.keys(PEGS).length;
    for (let count = 1; count < most; count++) addChild();
    expect(new Set(children().map(({ peg }) => PEGS[peg].art)).size).toBe(most);
    expect(most).toBeGreaterThanOrEqual(30);
    expect(() => addChild()).toThrow(`there are pegs for ${most} children`);
  });

  test('keeps a removed child’s peg for her, and gives her another if it has been taken', () => {
    const { id, peg } = addChild();
    remember('last-child', id);
    markRemoved(id);
    expect(lastChild()).toBe(FIRST_CHILD);
    expect(addChild().peg).not.toBe(peg);
    changeChild(FIRST_CHILD, { peg });
    bringBack(id);
    expect(new Set(children().map((child) => child.peg)).size).toBe(3);
  });

  test('still leads to a child whose record is damaged, and is never empty', () => {
    const { id } = addChild();
    for (const text of ['{"na', 'null', '{"name":7,"peg":"constructor"}']) {
      stored[`splodge-child-${id}`] = text;
      expect(
        folderOf(
          children().find((child) => child.id === id),
          1,
        ),
      ).toBe('02 Apple');
    }
    for (const child of everyChild()) markRemoved(child.id);
    expect(children()).toHaveLength(1);
  });
});

test('the book that was stored is the first child’s, and each other child has her own; the volume is everybody’s', () => {
  Object.assign(stored, {
    'splodge-discoveries': 'tracks',
    'splodge-unseen-cards': 'tracks',
    'splodge-volume': '0.3',
  });
  const read = () => ['discoveries', 'unseen-cards', 'volume'].map((name) => recall(name));
  setOwner(addChild().id);
  expect(read()).toEqual([undefined, undefined, '0.3']);
  remember('discoveries', 'splat');
  setOwner(FIRST_CHILD);
  expect(read()).toEqual(['tracks', 'tracks', '0.3']);
});

describe('a name', () => {
  test.each([
    ['Zoe\u0308', '01 Zoë'],
    ['../../etc/passwd', '01 _._etc_passwd'],
    ['C:\\Ada', '01 C__Ada'],
    ['..', '01 Boat'],
    ['', '01 Boat'],
    ['CON', '01 CON'],
    ['Jo Jr. ', '01 Jo Jr'],
    ['a\nb\u0000<c>|?*"', '01 a b_c_____'],
    ['\u202egnp.exe', '01 gnp.exe'],
    ['小明', '01 小明'],
    ['می\u200cنا', '01 می\u200cنا'],
    ['𠮷'.repeat(200), `01 ${'𠮷'.repeat(40)}`],
  ])('%j makes the folder %j', (name, folder) => {
    expect(folderOf({ name, peg: 'boat' }, 0)).toBe(folder);
  });

  test('is kept as it was typed, on one line and up to 60 characters', () => {
    expect(tidyName('  <b>Ada</b> &\t{x}  ')).toBe('<b>Ada</b> & {x}');
    expect([...tidyName('𠮷'.repeat(200))]).toHaveLength(60);
  });
});

describe('a zip of pages', () => {
  const layoutOf = async (paths) => {
    const zip = zipSync(Object.fromEntries(paths.map((path) => [path, strToU8(path)])));
    const folders = foldersIn(await entriesOf(new Blob([zip])));
    const textOf = async (entry) => new TextDecoder().decode(await entry.read());
    return Promise.all(
      folders.map(async ({ name, about, pages }) => [
        name,
        !!about,
        await Promise.all(pages.map(textOf)),
      ]),
    );
  };

  test.each([
    ['as it was', '', '/'],
    ['inside a folder', 'Class 2/', '/'],
    ['with backslashes', 'Class 2\\', '\\'],
    ['from the current folder', './', '/'],
    ['with a path that leads out', '../', '/'],
  ])('gives its pages in order, and no picture or Finder file, %s', async (_, start, slash) => {
    const path = (name) => `${start}01 小明${slash}${name}`;
    const names = [
      'page-0010.splodge',
      'page-0002.png',
      'page-0002.splodge',
      '._page-0002.splodge',
      'child.json',
      'Thumbs.db',
    ];
    expect(await layoutOf([...names.map(path), `__MACOSX/${path('page-0002.splodge')}`])).toEqual([
      ['01 小明', true, [path('page-0002.splodge'), path('page-0010.splodge')]],
    ]);
  });

  test('is written so that another library reads its names and bytes', async () => {
    const zip = newZip();
    await zip.add('01 نور/page-0001.splodge', Uint8Array.of(1, 2, 3));
    const files = unzipSync(new Uint8Array(await (await zip.close()).arrayBuffer()));
    expect(files).toEqual({ '01 نور/page-0001.splodge': Uint8Array.of(1, 2, 3) });
  });

  test('knows a child by her id, or by a name that cannot be another’s', () => {
    const child = (uid, name, peg) => ({ uid, name, peg });
    const here = [
      child('a', 'Ada', 'apple'),
      child('b', 'Ben', 'boat'),
      child('c', 'Ben', 'cat'),
      child('d', '', 'sun'),
    ];
    const match = (...owners) => owners.map((owner) => childFor(owner, owners, here)?.uid);
    expect(match(child('b', 'Ada', 'apple'), child('x', 'ADA', 'fish'))).toEqual(['b', undefined]);
    expect(match(child('x', 'ADA', 'fish'), child('y', 'Ben', 'cat'))).toEqual(['a', 'c']);
    expect(match(child('x', 'Ben', 'fish'), child('y', '', 'sun'))).toEqual([undefined, undefined]);
    expect(match(child('x', 'Ada', 'fish'), child('y', 'Ada', 'owl'))).toEqual([
      undefined,
      undefined,
    ]);
    expect(
      ['07 Ada', '02 Ben', '04 Sun', ''].map((folder) => childNamed(folder, here)?.uid),
    ).toEqual(['a', undefined, 'd', undefined]);
    expect(['{', '[]', '{"uid":7}'].map(readOwner)).toEqual([undefined, undefined, undefined]);
  });
});

test.each([
  ['a blank page', { keys: [] }, ['Ada', 'Ben']],
  ['the very first page', { keys: ['in-hand'], id: 'invitation' }, ['Ada', 'Ben']],
  ['a drawing in hand', { keys: ['in-hand'], id: 'house' }, ['', 'Ada', 'Ben']],
  ['a gallery', { keys: ['in-hand', 1], id: 'invitation' }, ['', 'Ada', 'Ben']],
  ['a store that cannot be read', { keys: [], error: 'lost' }, ['', 'Ada', 'Ben']],
])(
  'importing a class beside an only child with %s gives none of her work away',
  async (_, has, names) => {
    remember('invitation', 'invitation');
    const { keys, error, id } = has;
    const inHand = {
      list: async (keepsBlank = true) => ({ keys: keepsBlank && !id ? ['in-hand'] : keys, error }),
      identities: async () => [{ id }],
    };
    const about = (name) => [`${name}/child.json`, strToU8(JSON.stringify({ uid: name, name }))];
    const zip = new File([zipSync(Object.fromEntries(['Ada', 'Ben'].map(about)))], 'class.zip');
    await importPages({ inHand }, FIRST_CHILD, [zip], () => {});
    expect(children().map(({ name }) => name)).toEqual(names);
  },
);

test('the gallery shows the latest of the pages that share an id or a fingerprint, unless it is in hand', () => {
  const listings = [
    { key: 6 },
    { key: 5 },
    { key: 4, id: 'c', fingerprint: 'w', savedAt: 9 },
    { key: 3, id: 'b', fingerprint: 'x', savedAt: 2 },
    { key: 2, id: 'a', fingerprint: 'y', savedAt: 1 },
    { key: 1, id: 'a', fingerprint: 'x', savedAt: 3 },
  ];
  expect(shownOf(listings, { id: 'c' }).map(({ key }) => key)).toEqual([6, 5, 1]);
});
