export { findChromium, hasBrowser } from './find';
export { launchChromium } from './launch';
