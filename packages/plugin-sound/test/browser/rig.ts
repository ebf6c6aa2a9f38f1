import { launchChromium } from '@splodge/chromium';
import { afterAll, beforeAll } from 'vitest';
import { bundlePage } from '../../../../scripts/test/bundle-page';

/** A blank page of a real browser with the speaker in it, for the tests of one `describe`. */
export function useSpeakerPage() {
  let browser = null;
  const rig = {
    page: undefined,
    render: (voices, frames, settings) =>
      rig.page.evaluate((job) => render(job), { voices, frames, settings }),
  };
  beforeAll(async () => {
    browser = await launchChromium();
    rig.page = await browser.newPage();
    await rig.page.addScriptTag({ content: await bundlePage(new URL('page.ts', import.meta.url)) });
  });
  afterAll(() => browser?.close());
  return rig;
}
