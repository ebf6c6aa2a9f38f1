import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@splodge/kernel';
import sirv from 'sirv';
import { Failure } from './failure';

/** A browser keeps saved pages by port, so the same few are tried first every time. 0 is any. */
const USUAL_PORTS = [7756, 7757, 7758, 7759, 0];
const SANDBOX = '/sandbox';

function builtApp(name: string): string | undefined {
  const folder = fileURLToPath(new URL(name, import.meta.url));
  return existsSync(join(folder, 'index.html')) ? folder : undefined;
}

function serveFolder(folder: string): RequestListener {
  return sirv(folder, {
    // Looks at the disk for each request, so the app can be rebuilt while it is served.
    dev: true,
    etag: true,
    setHeaders(response) {
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
}

function route(app: RequestListener, sandbox: RequestListener | undefined): RequestListener {
  return (request, response) => {
    const { method, url = '/' } = request;
    if (method !== 'GET' && method !== 'HEAD')
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (sandbox && url.split('?')[0] === SANDBOX)
      response.writeHead(301, { Location: url.replace(SANDBOX, `${SANDBOX}/`) }).end();
    else if (sandbox && url.startsWith(`${SANDBOX}/`))
      sandbox(Object.assign(request, { url: url.slice(SANDBOX.length) }), response);
    else app(request, response);
  };
}

async function listen(server: Server, host: string, ports: readonly number[]): Promise<void> {
  const [port, ...others] = ports;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES')
      throw new InputError(`'${host}' is not an address of this computer`, '--host');
    if (others.length > 0) return listen(server, host, others);
    const cause = code === 'EACCES' ? 'is not allowed' : 'is in use';
    throw new InputError(`port ${port} ${cause}; leave it out to find a free one`, '--port');
  }
}

/** The names by which a browser can reach a server that listens on `address`. */
function hostsFor(address: string): string[] {
  if (address !== '0.0.0.0' && address !== '::')
    return [isIPv6(address) ? `[${address}]` : address];
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family }) => family === 'IPv4').map((one) => one.address);
}

export async function serve({ port, host }: { port?: number; host: string }): Promise<void> {
  // Node would take an empty host to mean every network.
  if (host.trim() === '') throw new InputError('is empty', '--host');
  const [app, sandbox] = [builtApp('app'), builtApp('sandbox')];
  if (!app) throw new Failure('the app has not been built; run `npm run build`');
  const server = createServer(route(serveFolder(app), sandbox ? serveFolder(sandbox) : undefined));
  await listen(server, host, port === undefined ? USUAL_PORTS : [port]);

  const bound = server.address() as AddressInfo;
  const origins = hostsFor(bound.address).map((name) => `http://${name}:${bound.port}`);
  const lines = [
    ...origins.map((origin) => `Splodge: ${origin}/`),
    ...origins.flatMap((origin) => (sandbox ? `Sandbox: ${origin}${SANDBOX}/` : [])),
  ];
  if (bound.address.startsWith('127.'))
    lines.push('To open it on a tablet on your network, serve with --host 0.0.0.0.');
  console.log([...lines, 'Press Ctrl+C to stop.'].join('\n'));
}
