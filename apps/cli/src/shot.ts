import { readFileSync } from 'node:fs';
import { launchChromium } from '@splodge/chromium';
import { readScene, type Scene, startScene } from '@splodge/scene';
import type { Page } from 'playwright-core';
import { Failure } from './failure';
import { checkOutput, readFile, writeFile } from './files';
import { checkViews } from './plugins/check-views';
import { shipped } from './plugins/kit';
import { lineUp, type PluginFlags } from './plugins/line-up';
import { rebuildShotPage } from './plugins/rebuild';
import { Progress } from './progress';
import { planShot, type ShotFlags, type ShotPlan } from './shot-plan';

async function photograph(
  page: Page,
  content: string,
  scene: Scene,
  plan: ShotPlan,
): Promise<Uint8Array> {
  await page.addScriptTag({ content });
  const studio = await page.evaluateHandle((job) => openStudio(job.scene, job.plan), {
    scene,
    plan,
  });
  const progress = new Progress(scene.seconds);
  try {
    let played = 0;
    for (const [moment, { at }] of plan.moments.entries()) {
      while (played < at) {
        played = Math.min(at, played + 1);
        await studio.evaluate((own, seconds) => own.playTo(seconds), played);
        progress.reach(played);
      }
      await studio.evaluate((own, index) => own.draw(index), moment);
    }
  } finally {
    progress.end();
  }
  return Buffer.from(await studio.evaluate((own) => own.finish()), 'base64');
}

/** Collects what goes wrong in the page: a shader that does not compile, bad art, a view that throws. */
function watchForFaults(page: Page): Set<string> {
  const faults = new Set<string>();
  page.on('pageerror', (error) => faults.add(error.stack || error.message));
  page.on('console', (message) => {
    const text = message.text();
    if (message.type() === 'error' || /\bINVALID_|_INVALID_/.test(text)) faults.add(text);
    else if (message.type() === 'log') console.error(text);
  });
  return faults;
}

export async function shot(
  path: string,
  flags: ShotFlags & PluginFlags & { out: string },
): Promise<void> {
  const scene = readScene(readFile(path));
  const plan = planShot(scene.seconds, flags);
  checkOutput(flags.out, path);
  const chosen = await lineUp(flags);
  // Finds a bad step here, where its message is plain, before a browser is started.
  startScene(scene, { plugins: chosen.plugins });
  const seconds = plan.moments.at(-1)?.at ?? 0;
  const steps = scene.steps.filter(({ at = 0 }) => at <= seconds);
  await checkViews(chosen, { scene: { ...scene, seconds, steps }, allowsDrawErrors: true });
  const script = flags.plugin
    ? await rebuildShotPage(chosen)
    : readFileSync(shipped('shot-page.cjs'), 'utf8');

  const browser = await launchChromium().catch((error: Error) => {
    throw new Failure(`cannot start a browser: ${error.message.split('\n')[0]}`);
  });
  try {
    const page = await browser.newPage();
    const faults = watchForFaults(page);
    const png = await photograph(page, script, scene, plan).catch((error: Error) => {
      throw new Failure(['the page failed:', ...faults, error.message].join('\n'));
    });
    writeFile(flags.out, png);
    if (faults.size > 0)
      throw new Failure(
        [`${flags.out} was written, but the page had errors:`, ...faults].join('\n'),
      );
    console.log(`Wrote ${flags.out} (${plan.width} × ${plan.height})`);
  } finally {
    await browser.close();
  }
}
