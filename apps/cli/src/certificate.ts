import { X509Certificate } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { createSecureContext } from 'node:tls';
import { Failure } from './failure';

/** All three are PEM. */
export interface Certificate {
  readonly key: string;
  readonly cert: string;
  /** The certificate that signed `cert`. Its key is thrown away, so it can vouch for nothing else. */
  readonly authority: string;
}

/** Milliseconds. */
const DAY = 86_400_000;
/** Apple's devices refuse a certificate that lasts over 825 days. */
const LIFE = 800 * DAY;

async function make(hosts: readonly string[]): Promise<Certificate> {
  const { generate } = await import('selfsigned');
  const now = Date.now();
  // From yesterday, for a tablet whose clock is slow.
  const terms = {
    algorithm: 'sha256',
    notBeforeDate: new Date(now - DAY),
    notAfterDate: new Date(now + LIFE),
  };
  const authority = await generate([{ name: 'commonName', value: `Splodge at home ${now}` }], {
    ...terms,
    extensions: [
      { name: 'basicConstraints', cA: true, critical: true },
      { name: 'keyUsage', keyCertSign: true, critical: true },
    ],
  });
  const altNames = [...new Set(['localhost', ...hosts])].map((host) =>
    isIP(host) ? { type: 7 as const, ip: host } : { type: 2 as const, value: host },
  );
  const server = await generate([{ name: 'commonName', value: 'Splodge' }], {
    ...terms,
    ca: { key: authority.private, cert: authority.cert },
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'keyUsage', digitalSignature: true, keyEncipherment: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  return { key: server.private, cert: server.cert, authority: authority.cert };
}

/** The kept certificate, if it can be read, covers these hosts and has time left. */
function reuse(file: string, hosts: readonly string[]): Certificate | undefined {
  try {
    const kept = JSON.parse(readFileSync(file, 'utf8')) as Certificate;
    createSecureContext({ key: kept.key, cert: kept.cert });
    const cert = new X509Certificate(kept.cert);
    const isCovered = hosts.every((host) =>
      isIP(host) ? cert.checkIP(host) : cert.checkHost(host),
    );
    return isCovered && Date.parse(cert.validTo) > Date.now() + DAY ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** It is kept between runs, so that a tablet need trust it only once. */
export async function certificateFor(hosts: readonly string[]): Promise<Certificate> {
  const settings = process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
  const file = join(settings, 'splodge', 'certificate.json');
  const kept = reuse(file, hosts);
  if (kept) return kept;
  const made = await make(hosts);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(made), { mode: 0o600 });
  } catch (error) {
    throw new Failure(`the certificate cannot be kept in ${file}: ${(error as Error).message}`);
  }
  return made;
}
