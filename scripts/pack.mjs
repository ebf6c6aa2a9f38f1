// Packs every package that is published into dist/, in place of what was there. pnpm runs this.
import { execSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
execSync('pnpm -r --filter "./packages/*" --filter @splodge/cli pack --pack-destination dist');
console.log(`Packed ${readdirSync('dist').length} tarballs into dist/.`);
