// Where pages wait while IndexedDB is full or out of reach. The cache has more room than
// `localStorage`, but it needs a secure context and shares IndexedDB's quota.
import { strFromU8, strToU8 } from 'fflate';
import { ownName, readLocal, writeLocal } from '../remember';
import type { SaveName, StoredPage } from './database';

export interface SparePage extends StoredPage {
  /** A page in hand names the save in IndexedDB that it carries on from. */
  readonly parent?: SaveName;
}

function encode({ bytes, ...about }: SparePage): Uint8Array<ArrayBuffer> {
  const head = strToU8(`${JSON.stringify(about)}\n`);
  const whole = new Uint8Array(head.length + bytes.length);
  whole.set(head);
  whole.set(bytes, head.length);
  return whole;
}

function decode(name: string, whole: Uint8Array): [string, SparePage][] {
  const end = whole.indexOf('\n'.charCodeAt(0));
  try {
    return [
      [name, { ...JSON.parse(strFromU8(whole.subarray(0, end))), bytes: whole.slice(end + 1) }],
    ];
  } catch {
    return [];
  }
}

/** Resolves with undefined if the cache cannot be used, or is not there and need not be made. */
async function inCache<T>(
  child: string,
  work: (cache: Cache) => Promise<T>,
  mayCreate = false,
): Promise<T | undefined> {
  const name = ownName(child, 'splodge-spare');
  try {
    if (!mayCreate && !(await caches.has(name))) return undefined;
    return await work(await caches.open(name));
  } catch {
    return undefined;
  }
}

/** Resolves with whether there was room. */
export async function keepSpare(child: string, name: string, page: SparePage): Promise<boolean> {
  const whole = encode(page);
  const put = (cache: Cache): Promise<boolean> =>
    cache.put(`/${name}`, new Response(whole)).then(() => true);
  return (
    (await inCache(child, put, true)) ??
    writeLocal(ownName(child, `spare-${name}`), strFromU8(whole, true))
  );
}

export async function dropSpare(child: string, name: string): Promise<void> {
  writeLocal(ownName(child, `spare-${name}`), undefined);
  await inCache(child, (cache) => cache.delete(`/${name}`));
}

/** By name. If both places hold a name, the later save counts. */
export async function readSpares(child: string): Promise<Map<string, SparePage>> {
  const found = [...readLocal(ownName(child, 'spare-'))].flatMap(([name, text]) =>
    decode(name, strToU8(text, true)),
  );
  await inCache(child, async (cache) => {
    for (const request of await cache.keys()) {
      const body = await (await cache.match(request))?.arrayBuffer();
      if (body) found.push(...decode(new URL(request.url).pathname.slice(1), new Uint8Array(body)));
    }
  });
  return new Map(found.sort(([, a], [, b]) => a.savedAt - b.savedAt));
}
