import { Argument, Command } from 'commander';
import type { Options } from './row';
import { ROWS } from './rows';

const program = new Command('npm run bench --')
  .description('Measures Splodge against its speed and memory targets.')
  .addArgument(new Argument('[rows...]', 'only these').choices(ROWS.map(({ id }) => id)))
  .option('--shares', "adds each plugin's share of a step")
  .parse();

const chosen = ROWS.filter(({ id }) => program.args.length === 0 || program.args.includes(id));
for (const row of chosen) {
  console.log(`${row.id}: ${row.work}. Target: ${row.target}`);
  const { figure, isMet, details } = await row.run(program.opts<Options>());
  console.log(`  ${isMet ? 'MET' : 'MISSED'}: ${figure}`);
  for (const detail of details) console.log(`    ${detail}`);
}
