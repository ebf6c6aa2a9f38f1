export { findChromium, HOW_TO_GET_CHROMIUM, hasBrowser } from './find';
export { launchChromium } from './launch';
