import { hasBrowser } from '@splodge/chromium';
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
} from 'vitest';
import { App } from './browser/app';
import { caps } from './browser/caps';
import { controls } from './browser/controls';
import { devices } from './browser/devices';
import { doodles } from './browser/doodles';
import { effort } from './browser/effort';
import { film } from './browser/film';
import { firstVisit } from './browser/first-visit';
import { gallery } from './browser/gallery';
import { glass } from './browser/glass';
import { graphics } from './browser/graphics';
import { grownUps } from './browser/grown-ups';
import { hearing } from './browser/hearing';
import { keeping } from './browser/keeping';
import { languages } from './browser/languages';
import { mishaps } from './browser/mishaps';
import { neverLost } from './browser/never-lost';
import { offline } from './browser/offline';
import { onePicture } from './browser/one-picture';
import { palms } from './browser/palms';
import { pegs } from './browser/pegs';
import { recovery } from './browser/recovery';
import { report } from './browser/report';
import { openSite } from './browser/site';
import { starts } from './browser/starts';
import { tipping } from './browser/tipping';
import { touching } from './browser/touching';
import { twoChildren } from './browser/two-children';

// One file, so that all share one browser, and most share one page.
describe.skipIf(!hasBrowser)('the built app in Chromium', () => {
  let site: Awaited<ReturnType<typeof openSite>>;
  beforeAll(async () => {
    site = await openSite();
  });
  afterAll(() => site?.close());

  async function visit(options) {
    const app = await App.visit(site, { blind: true, ...options });
    onTestFinished(() => app.release());
    return app;
  }

  describe('on a blank page', () => {
    let app: App;
    beforeAll(async () => {
      app = await App.visit(site, { blind: true });
    });
    afterAll(() => app?.release());
    beforeEach(async () => {
      await app.draw(!app.isBlind);
      await app.startAfresh();
    });
    // This also catches anything that the content security policy refuses.
    afterEach(() => expect(app.errors.splice(0)).toEqual([]));

    // These come first, while the gallery has few pictures to draw.
    report(() => app);
    gallery(() => app);
    touching(() => app, visit);
    palms(() => app);
    caps(() => app);
    twoChildren(() => app);
    controls(() => app);
    describe('in sight', () => {
      beforeEach(() => app.draw());
      glass(() => app);
    });
    effort(() => app);
    tipping(() => app, visit);
    devices(() => app, visit);
  });

  describe('from one visit to the next', () => keeping(visit, () => site));
  // These load the app many times, and never look at it.
  const visitBlind = (options) => visit({ blind: 'always', inkless: true, ...options });
  describe('losing no work', () => neverLost(visitBlind, () => site));
  describe('showing each picture once', () => onePicture(visitBlind));
  describe('shared by several children', () => pegs(visitBlind, () => site));
  describe('at the very first visit', () => firstVisit(visitBlind));
  describe('starting a page', () => starts(visitBlind));
  describe('with googly eyes', () => doodles(visitBlind));
  describe('with sound', () => hearing(visit));
  describe('when things go wrong', () => mishaps(visit));
  describe('when the graphics fail', () => graphics(visit));
  describe('when the world stops', () => recovery(() => site));
  describe('watched again', () => film(() => site));
  describe('for grown-ups', () => grownUps(() => site));
  describe('in any language', () => languages(() => site));
  describe('installed', () => offline(visit, () => site));
});
