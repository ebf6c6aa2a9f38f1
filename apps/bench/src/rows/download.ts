import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openApp } from '../browser/app';
import { APP, visit } from '../browser/site';
import { type Row, round } from '../row';

export const download: Row = {
  id: 'download',
  work: 'Download before the first stroke',
  target: '≤ 500 KB compressed',
  async run() {
    const paths = await visit(APP, async (site) => {
      await openApp(site);
      return [...site.requested].map((path) => (path === '/' ? '/index.html' : path));
    });
    const files = paths
      .filter((path) => existsSync(join(APP, path)))
      .map((path) => ({ path, size: gzipSync(readFileSync(join(APP, path))).length / 1000 }))
      .sort((a, b) => b.size - a.size);
    const total = files.reduce((sum, { size }) => sum + size, 0);
    return {
      figure: `${round(total)} KB with gzip, in ${files.length} files`,
      isMet: total <= 500,
      details: files.slice(0, 3).map(({ path, size }) => `${path}: ${round(size)} KB`),
    };
  },
};
