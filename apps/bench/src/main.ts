import { fork } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Argument, Command, InvalidArgumentError } from 'commander';
import type { Options, Result, Row } from './row';
import { ROWS } from './rows';
import { type Line, withFigures } from './table';

const DOCS = new URL('../../../docs/performance.md', import.meta.url);
/** The first argument of a row's own process. */
const ONE_ROW = '--one-row';

function positive(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

/** In a process of its own, so that no row runs code that the engine shaped for another. */
function runApart({ id }: Row, options: Options): Promise<Result> {
  return new Promise((resolve) => {
    fork(fileURLToPath(import.meta.url), [ONE_ROW, id, JSON.stringify(options)])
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

async function runAll(
  ids: string[],
  { write, ...options }: Options & { write?: true },
): Promise<void> {
  if (write && ids.length > 0) program.error('error: --write needs every row, so name none');
  const lines: Line[] = [];
  for (const row of ROWS.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
    console.log(`${row.id}: ${row.work}. Target: ${row.target}`);
    const result = await runApart(row, options);
    console.log(`  ${result.isMet ? 'MET' : 'MISSED'}: ${result.figure}`);
    for (const detail of result.details) console.log(`    ${detail}`);
    lines.push({ row, result });
  }
  if (write) writeFileSync(DOCS, withFigures(readFileSync(DOCS, 'utf8'), lines));
}

const program: Command = new Command('npm run bench --')
  .description('Measures Splodge against its speed and memory targets.')
  .addArgument(new Argument('[rows...]', 'only these').choices(ROWS.map(({ id }) => id)))
  .option('--shares', "adds each plugin's share of a step")
  .option('--minutes <n>', "the page's minutes of play for the memory row", positive, 4)
  .option('--write', 'puts the figures in docs/performance.md')
  .action(runAll);

if (process.argv[2] === ONE_ROW) await runRow(process.argv[3], JSON.parse(process.argv[4]));
else await program.parseAsync();
