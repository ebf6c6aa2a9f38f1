// Holds the code in the docs to the files that CI compiles. A block that follows
// `<!-- examples/some/file.ts -->` must be that file; with --write, it is made so.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const EMBEDDED = /^(<!-- (examples\/\S+) -->\s+```\w*\n)[\s\S]*?^```$/gm;

for (const name of readdirSync('docs').filter((file) => file.endsWith('.md'))) {
  const page = `docs/${name}`;
  const text = readFileSync(page, 'utf8');
  const current = text.replace(EMBEDDED, (_, head, file) => `${head}${readFileSync(file)}\`\`\``);
  if (current === text) continue;
  if (process.argv.includes('--write')) writeFileSync(page, current);
  else {
    console.error(`${page} does not match the code in examples/. Run \`pnpm format\`.`);
    process.exitCode = 1;
  }
}
