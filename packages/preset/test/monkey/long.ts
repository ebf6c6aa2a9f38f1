// The long run. Usage: pnpm monkey [--minutes 180] [--seed 1000] [--antics 120] [--shrinks 100] [--out DIR]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { unleashMonkey } from '@splodge/testkit/monkey';
import { plugins } from '../../src';
import { SIGNED } from './signed';

const text = (value: string) => ({ type: 'string', default: value }) as const;
const { values } = parseArgs({
  options: {
    minutes: text('180'),
    seed: text('1000'),
    antics: text('120'),
    shrinks: text('100'),
    out: text('.'),
  },
});
const [antics, shrinks] = [Number(values.antics), Number(values.shrinks)];

const faults = new Set<string>();
let [seconds, games] = [0, 0];
for (let seed = Number(values.seed); seconds < 60 * Number(values.minutes); seed++, games++) {
  // Before the game, so that one which hangs can be played again.
  process.stdout.write(`seed ${seed}: `);
  const game = unleashMonkey({ plugins, signed: SIGNED, seed, antics, shrinks });
  seconds += game.seconds;
  console.log(
    `${game.plugins} plugins, ${(seconds / 60).toFixed(1)} min so far, ${game.found?.fault ?? 'clean'}`,
  );
  if (!game.found) continue;
  faults.add(game.found.fault);
  writeFileSync(join(values.out, `monkey-${seed}.json`), JSON.stringify(game.found.scene));
}
console.log(
  `${games} games, ${(seconds / 60).toFixed(0)} minutes of page time, ${faults.size} kinds of fault`,
);
process.exitCode = faults.size > 0 ? 1 : 0;
