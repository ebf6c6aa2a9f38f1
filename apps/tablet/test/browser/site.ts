import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '@splodge/chromium';
import { preview } from 'vite';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Chromium is told that this is our loopback server. Unlike `localhost`, it is no secure context. */
const HOME_NETWORK_NAME = 'splodge.test';

/** The built app on a free loopback port. */
export async function serveApp() {
  if (!existsSync(`${ROOT}/dist/index.html`)) {
    throw new Error('the app is not built: run `pnpm --filter @splodge/tablet bundle`');
  }
  /** With `isDown` it hangs up on everyone; `release` is added to the service worker, as by an update. */
  const host = { isDown: false, release: '' };
  const meddle = (request, response, next) => {
    if (host.isDown) request.socket.destroy();
    // A spare profile waits on a picture, for which the browser looks for an icon.
    else if (request.url === '/favicon.ico') response.writeHead(204).end();
    else if (host.release && request.url.endsWith('/sw.js')) {
      response.setHeader('Content-Type', 'text/javascript');
      response.end(`${readFileSync(`${ROOT}/dist/sw.js`)}\n// ${host.release}`);
    } else next();
  };
  const server = await preview({
    plugins: [
      { name: 'host', configurePreviewServer: ({ middlewares }) => void middlewares.use(meddle) },
    ],
    root: ROOT,
    configFile: false,
    base: '/play/',
    logLevel: 'silent',
    preview: { host: '127.0.0.1', port: 0, allowedHosts: [HOME_NETWORK_NAME] },
  });
  const { port } = server.httpServer.address();
  return { host, port, url: `http://127.0.0.1:${port}/play/`, close: () => server.close() };
}

/** The built app, and one Chromium. */
export async function openSite() {
  const { host, port, url, close } = await serveApp();
  const browser = await launchChromium([
    `--host-resolver-rules=MAP ${HOME_NETWORK_NAME} 127.0.0.1`,
    '--no-proxy-server',
  ]);
  return {
    browser,
    host,
    /** Profiles that have been wiped, for the next visit to use. */
    spares: [],
    url,
    homeNetworkUrl: `http://${HOME_NETWORK_NAME}:${port}/play/`,
    close: () => browser.close().finally(close),
  };
}
