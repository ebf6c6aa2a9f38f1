import type { Browser } from 'playwright-core';
import { findChromium, HOW_TO_GET_CHROMIUM } from './find';

const NO_BACKGROUND_NETWORK = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
/** So that it needs no GPU, and draws alike on every machine. */
const SOFTWARE_WEBGL = ['--disable-gpu', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** Starts a headless browser with a fresh profile. The caller closes it. */
export async function launchChromium(moreFlags: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) {
    const setting = process.env.SPLODGE_CHROMIUM;
    throw new Error(
      setting
        ? `SPLODGE_CHROMIUM is '${setting}', which is not a program`
        : `no browser was found: ${HOW_TO_GET_CHROMIUM}`,
    );
  }
  // It takes half a second to load, which those who only look for a browser need not pay.
  const { chromium } = await import('playwright-core');
  const args = [...NO_BACKGROUND_NETWORK, ...SOFTWARE_WEBGL, ...moreFlags];
  return chromium.launch({ executablePath, args });
}
