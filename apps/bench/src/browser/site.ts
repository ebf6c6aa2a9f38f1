import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '@splodge/chromium';
import type { Page } from 'playwright-core';
import sirv from 'sirv';

/** Folders, from the bundle's own. */
export const APP = fileURLToPath(new URL('../../tablet/dist', import.meta.url));
export const EASEL = fileURLToPath(new URL('./easel', import.meta.url));
/** Milliseconds. It only catches a hang. */
const PATIENCE = 120_000;

export interface Visit {
  readonly page: Page;
  readonly url: string;
  /** Every path that the server has been asked for, by workers too. */
  readonly requested: ReadonlySet<string>;
}

/** Serves a folder to a fresh browser for as long as `work` takes. */
export async function visit<T>(folder: string, work: (visit: Visit) => Promise<T>): Promise<T> {
  const requested = new Set<string>();
  const serve = sirv(folder);
  const browser = await launchChromium(['--autoplay-policy=no-user-gesture-required']);
  const server = createServer((request, response) => {
    requested.add(new URL(request.url ?? '', 'http://localhost').pathname);
    serve(request, response);
  }).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    // Small, since WebGL is in software. The service worker fetches the rest only afterwards.
    const page = await browser.newPage({
      viewport: { width: 640, height: 400 },
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(PATIENCE);
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    return await work({ page, url, requested });
  } finally {
    await browser.close();
    server.close();
  }
}
