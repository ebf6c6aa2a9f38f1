import { expect } from 'vitest';

/** Presses Print, and expects one sheet that lies this way, with the picture filling it inside the margins. */
export async function expectOneFullSheet(app, way) {
  await app.page.evaluate(() => {
    window.isPrinted = false;
    window.print = () => Object.assign(window, { isPrinted: true });
  });
  await app.button('Print').tap();
  await app.page.waitForFunction(() => window.isPrinted);
  const pdf = await app.page.pdf({ format: 'A4', preferCSSPageSize: true });
  const sheets = [...pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  const ways = sheets.map(([, width, height]) => (+width > +height ? 'landscape' : 'portrait'));
  expect(ways).toEqual([way]);

  await app.page.emulateMedia({ media: 'print' });
  const box = await app.page.locator('.printed').boundingBox();
  await app.page.emulateMedia({ media: null });
  expect(box).toEqual({ x: 0, y: 0, ...app.page.viewportSize() });
}
