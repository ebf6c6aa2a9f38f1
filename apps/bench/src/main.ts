import { fork } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve as resolvePath } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { ageOf, makePages } from './played/pages';
import { SEEDS } from './played/plays';
import type { Options, Result } from './row';
import { ROWS } from './rows';
import { type Line, verdictOf, withFigures } from './table';

const DOCS = new URL('../../../docs/performance.md', import.meta.url);

/** The first argument of a process that runs one row, or makes one play's pages. */
type Job = '--one-row' | '--one-play';

function positive(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

/** In a process of its own, so that no row runs code that the engine shaped for another. */
function runApart(job: Job, name: string | number, options: Options): Promise<Result> {
  return new Promise((resolve) => {
    fork(fileURLToPath(import.meta.url), [job, String(name), JSON.stringify(options)])
      .on('message', (result) => resolve(result as Result))
      .on('close', (status) => {
        if (status !== 0) process.exitCode = 1;
        resolve({ figure: 'could not be measured', isMet: false, details: [] });
      });
  });
}

async function runRow(id: string, options: Options): Promise<void> {
  const result = await ROWS.find((row) => row.id === id)?.run(options);
  process.send?.(result, () => process.exit());
}

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'splodge-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

async function runAll(
  ids: string[],
  { write, pages = temporaryFolder(), ...flags }: Partial<Options> & { write?: true },
): Promise<void> {
  if (write && ids.length > 0) program.error('error: --write needs every row, so name none');
  // npm runs this in the benchmark's own folder, and says where it was called from.
  const options = { ...flags, pages: resolvePath(process.env.INIT_CWD ?? '', pages) };
  const rows = ROWS.filter(({ id }) => ids.length === 0 || ids.includes(id));
  if (rows.some(({ needsPages }) => needsPages)) {
    console.log(`Getting ${SEEDS.length} pages that have had ${ageOf(options)} minutes of play`);
    mkdirSync(options.pages, { recursive: true });
    await Promise.all(SEEDS.map((seed) => runApart('--one-play', seed, options)));
  }
  const lines: Line[] = [];
  for (const row of rows) {
    console.log(`${row.id}: ${row.work}. Target: ${row.target}`);
    const result = await runApart('--one-row', row.id, options);
    console.log(`  ${verdictOf(result, 'MET: ', 'MISSED: ')}${result.figure}`);
    for (const detail of result.details) console.log(`    ${detail}`);
    lines.push({ row, result });
  }
  if (write) writeFileSync(DOCS, withFigures(readFileSync(DOCS, 'utf8'), lines));
}

const program: Command = new Command('npm run bench --')
  .description('Measures Splodge against its speed and memory targets.')
  .addArgument(new Argument('[rows...]', 'only these').choices(ROWS.map(({ id }) => id)))
  .option('--shares', "adds each plugin's share of a step")
  .option('--minutes <n>', 'minutes of play: 12 on a played page, and 4 for memory', positive)
  .option('--pages <folder>', 'keeps the played pages there, and uses any that it already has')
  .option('--write', 'puts the figures in docs/performance.md')
  .action(runAll);

const [job, name, json] = process.argv.slice(2);
if (job === '--one-row') await runRow(name, JSON.parse(json));
else if (job === '--one-play') makePages(JSON.parse(json), Number(name));
else await program.parseAsync();
