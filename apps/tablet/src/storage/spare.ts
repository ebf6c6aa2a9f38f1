// Where pages wait while IndexedDB is full or out of reach. The cache has more room than
// `localStorage`, but it needs a secure context and shares IndexedDB's quota.
import { ownName, readLocal, writeLocal } from '../remember';
import type { SaveName, StoredPage } from './database';

export interface SparePage extends StoredPage {
  /** A page in hand names the save in IndexedDB that it carries on from. */
  readonly parent?: SaveName;
}

/** Bytes that one call can take as its arguments. */
const BITE = 16_384;

/** A letter for each byte. fflate has this too, but would bring all of its zipping into the first download. */
function toLetters(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BITE)
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BITE));
  return text;
}

function fromLetters(text: string): Uint8Array {
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

function encode({ bytes, ...about }: SparePage): Uint8Array<ArrayBuffer> {
  const head = new TextEncoder().encode(`${JSON.stringify(about)}\n`);
  const whole = new Uint8Array(head.length + bytes.length);
  whole.set(head);
  whole.set(bytes, head.length);
  return whole;
}

function decode(name: string, whole: Uint8Array): [string, SparePage][] {
  const end = whole.indexOf('\n'.charCodeAt(0));
  try {
    const about = JSON.parse(new TextDecoder().decode(whole.subarray(0, end)));
    return [[name, { ...about, bytes: whole.slice(end + 1) }]];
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
    writeLocal(ownName(child, `spare-${name}`), toLetters(whole))
  );
}

export async function dropSpare(child: string, name: string): Promise<void> {
  writeLocal(ownName(child, `spare-${name}`), undefined);
  await inCache(child, (cache) => cache.delete(`/${name}`));
}

/** By name. If both places hold a name, the later save counts. */
export async function readSpares(child: string): Promise<Map<string, SparePage>> {
  const found = [...readLocal(ownName(child, 'spare-'))].flatMap(([name, text]) =>
    decode(name, fromLetters(text)),
  );
  await inCache(child, async (cache) => {
    for (const request of await cache.keys()) {
      const body = await (await cache.match(request))?.arrayBuffer();
      if (body) found.push(...decode(new URL(request.url).pathname.slice(1), new Uint8Array(body)));
    }
  });
  return new Map(found.sort(([, a], [, b]) => a.savedAt - b.savedAt));
}
