import { type FileHandle, open, realpath } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { lookup } from 'mrmime';

/** A name that is hidden or climbs, or that has in it what some system takes for a separator. */
const FORBIDDEN = /^\.|[/\\:\0]/;

/** Opens the file that a URL names. Where it really is counts, so no link leads out of the folder. */
async function openInside(folder: string, url: string): Promise<[FileHandle, string] | undefined> {
  const path = url.split('?')[0].replace(/\/$/, '/index.html');
  const names = path.split('/').map(decodeURIComponent);
  if (!path.startsWith('/') || names.some((name) => FORBIDDEN.test(name))) return undefined;
  const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, ...names))]);
  return file.startsWith(root + sep) ? [await open(file), file] : undefined;
}

async function send(
  [handle, file]: [FileHandle, string],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<unknown> {
  const stats = await handle.stat();
  if (!stats.isFile()) return response.writeHead(404).end();
  const tag = `W/"${stats.size}-${stats.mtimeMs}"`;
  response.setHeader('ETag', tag).setHeader('Cache-Control', 'no-cache');
  if (request.headers['if-none-match'] === tag) return response.writeHead(304).end();
  response.writeHead(200, {
    'Content-Type': lookup(file) ?? 'application/octet-stream',
    'Content-Length': stats.size,
    'X-Content-Type-Options': 'nosniff',
  });
  return pipeline(handle.createReadStream({ autoClose: false }), response);
}

/** Serves the files in a folder, as they are at each request, and nothing else. */
export function serveFolder(folder: string): RequestListener {
  return async (request, response) => {
    const found = await openInside(folder, request.url ?? '/').catch(() => undefined);
    if (!found) return void response.writeHead(404).end();
    await send(found, request, response).catch(() => response.destroy());
    await found[0].close();
  };
}
