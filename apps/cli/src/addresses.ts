import { networkInterfaces } from 'node:os';

/** Home routers mostly hand out the first; the others are as often a VPN's or a container's. */
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^172\./, /^(?!127\.|169\.254\.)/];

/** The names by which a browser can reach a server that listens on `address`. */
export function hostsFor(address: string): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [address];
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family }) => family === 'IPv4').map((one) => one.address);
}

/** The one that a tablet in the same home is likeliest to reach. */
export function nearestHost(hosts: readonly string[]): string | undefined {
  return LIKELIEST_FIRST.flatMap((range) => hosts.filter((host) => range.test(host)))[0];
}
