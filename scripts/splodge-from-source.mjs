// Runs the splodge command as the source stands now, with no build. Many can run at once.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const cli = fileURLToPath(new URL('../apps/cli', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'splodge-'));
let command;

process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => (command ? command.kill(signal) : process.exit(1)));
}

const startedIn = process.cwd();
process.chdir(cli);
// esbuild takes its working folder when it is loaded.
const { build } = await import('tsup');
// esbuild has already said what is wrong.
await build({ outDir: folder, silent: true }).catch((error) => {
  if (!error.errors) console.error(error.message);
  process.exit(1);
});
process.chdir(startedIn);

writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
symlinkSync(join(cli, 'node_modules'), join(folder, 'node_modules'), 'junction');
symlinkSync(join(cli, '../tablet/dist'), join(folder, 'app'), 'junction');
symlinkSync(join(cli, '../sandbox/dist'), join(folder, 'sandbox'), 'junction');

command = spawn(process.execPath, [join(folder, 'splodge.js'), ...process.argv.slice(2)], {
  stdio: 'inherit',
});
const [status] = await once(command, 'exit');
process.exit(status ?? 1);
