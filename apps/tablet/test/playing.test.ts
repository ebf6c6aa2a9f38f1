import { hasBrowser } from '@splodge/chromium';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { access } from './browser/access';
import { App } from './browser/app';
import { everyScreen } from './browser/axe';
import { choosing } from './browser/choosing';
import { doubleTaps } from './browser/double-taps';
import { faultyStore } from './browser/faulty-store';
import { monkey } from './browser/monkey';
import { everyShelf } from './browser/shelves';
import { openSite } from './browser/site';

describe.skipIf(!hasBrowser)('played through in Chromium', () => {
  let site: Awaited<ReturnType<typeof openSite>>;
  beforeAll(async () => {
    site = await openSite();
  });
  afterAll(() => site?.close());

  describe('by a child', () => {
    let app: App;
    beforeAll(async () => {
      app = await App.visit(site, { blind: true });
      await app.draw(false);
    });
    afterAll(() => app?.close());
    afterEach(() => expect(app.errors.splice(0)).toEqual([]));
    everyShelf(() => app);
    choosing(() => app);
    doubleTaps(() => app);
  });

  describe('by any hands', () => {
    let app: App;
    beforeAll(async () => {
      app = await App.visit(site, { blind: 'always', prepare: faultyStore });
    });
    afterAll(() => app?.close());
    access(() => app);
    everyScreen(() => app);
  });

  describe('by a monkey', () =>
    monkey(async () => {
      const app = await App.visit(site, { blind: true });
      onTestFinished(() => app.close());
      return app;
    }));
});
