import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { type AddressInfo, isIPv6, type Server } from 'node:net';
import { join } from 'node:path';
import { InputError } from '@splodge/kernel';
import { renderANSI } from 'uqr';
import { hostsFor, nearestHost } from './addresses';
import { type Certificate, certificateFor } from './certificate';
import { Failure } from './failure';
import { serveFolder } from './folder';
import { checkViews } from './plugins/check-views';
import { shipped } from './plugins/kit';
import { lineUp, type PluginFlags } from './plugins/line-up';
import { rebuildSite } from './plugins/rebuild';
import { lastingScratch } from './scratch';

/** A browser keeps saved pages by port, so the same few are tried first every time. 0 is any. */
const USUAL_PORTS = [7756, 7757, 7758, 7759, 0];
const SANDBOX = '/sandbox';
const AUTHORITY = '/splodge.crt';

function builtApp(name: string): string | undefined {
  return existsSync(shipped(`${name}/index.html`)) ? shipped(name) : undefined;
}

/** The folders of the app and the sandbox. With `--plugin` both are built afresh. */
async function appsFor(flags: PluginFlags): Promise<{ app?: string; sandbox?: string }> {
  if (!flags.plugin) return { app: builtApp('app'), sandbox: builtApp('sandbox') };
  const chosen = await lineUp(flags);
  await checkViews(chosen);
  const folder = lastingScratch();
  const apps = { app: join(folder, 'app'), sandbox: join(folder, 'sandbox') };
  await rebuildSite(chosen, { ...apps, worksOffline: false });
  return apps;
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

/** Also hands out the certificate that a tablet can be told to trust. */
function secureServer({ key, cert, authority }: Certificate, site: RequestListener): Server {
  return createSecureServer({ key, cert }, (request, response) => {
    if (request.url !== AUTHORITY) return site(request, response);
    response.writeHead(200, { 'Content-Type': 'application/x-x509-ca-cert' }).end(authority);
  });
}

/** The QR code of the address that a tablet is likeliest to reach. */
function invitation(hosts: readonly string[], originOf: (host: string) => string): string[] {
  const host = nearestHost(hosts);
  if (!host) return ['This computer is on no network, so a tablet cannot reach it.'];
  const url = `${originOf(host)}/`;
  return [`Point the tablet's camera here, to open ${url}`, renderANSI(url, { border: 2 })];
}

function movedPortNote(port: number): string {
  const [usual] = USUAL_PORTS;
  return `Port ${usual} was not free, so this is port ${port}. Saved pages stay with the port that they were made on: to see those of ${usual}, free it and serve again, or export them there and import them here.`;
}

interface ServeOptions extends PluginFlags {
  readonly port?: number;
  readonly host: string;
  readonly lan?: boolean;
  readonly https?: boolean;
}

export async function serve({ port, lan, https, ...options }: ServeOptions): Promise<void> {
  const host = lan ? '0.0.0.0' : options.host;
  // Node would take an empty host to mean every network.
  if (host.trim() === '') throw new InputError('is empty', '--host');
  const { app, sandbox } = await appsFor(options);
  if (!app) throw new Failure('the app has not been built; run `npm run build`');
  const site = route(serveFolder(app), sandbox ? serveFolder(sandbox) : undefined);
  const server = https
    ? secureServer(await certificateFor(hostsFor(host)), site)
    : createServer(site);
  await listen(server, host, port === undefined ? USUAL_PORTS : [port]);

  const bound = server.address() as AddressInfo;
  const hosts = hostsFor(bound.address);
  const originOf = (name: string): string =>
    `${https ? 'https' : 'http'}://${isIPv6(name) ? `[${name}]` : name}:${bound.port}`;
  const origins = hosts.map(originOf);
  const lines = [
    ...origins.map((origin) => `Splodge: ${origin}/`),
    ...origins.flatMap((origin) => (sandbox ? `Sandbox: ${origin}${SANDBOX}/` : [])),
    ...(lan ? invitation(hosts, originOf) : []),
  ];
  if (port === undefined && bound.port !== USUAL_PORTS[0]) lines.push(movedPortNote(bound.port));
  if (bound.address.startsWith('127.'))
    lines.push('To open it on a tablet on your network, serve with --lan.');
  if (https)
    lines.push(`A browser will warn of the self-made certificate, until it trusts ${AUTHORITY}.`);
  else if (lan) lines.push('Tilt, saving videos and offline use need --https as well.');
  console.log([...lines, 'Press Ctrl+C to stop.'].join('\n'));
}
