import { DT } from '@splodge/kernel';
import { writePage } from '@splodge/page-file';
import { readScene, startScene } from '@splodge/scene';
import { findLedgerFaults } from '@splodge/testkit/faults';
import { checkOutput, readFile, writeFile } from './files';
import { loadPage, refuseToReplaceNewerPage } from './pages';
import { lineUp, type PluginFlags } from './plugins/line-up';
import { Progress } from './progress';
import { summarise } from './summary';

interface RunFlags extends PluginFlags {
  readonly json?: boolean;
  readonly wasm: boolean;
  readonly from?: string;
  readonly save?: string;
}

export async function run(path: string, flags: RunFlags): Promise<void> {
  const { json, wasm, from, save } = flags;
  const scene = readScene(readFile(path));
  const { plugins } = await lineUp(flags);
  if (save !== undefined) {
    checkOutput(save, path);
    refuseToReplaceNewerPage(save, plugins);
  }
  const player = startScene(scene, {
    plugins,
    wasm,
    from: from === undefined ? from : loadPage(from, plugins),
  });

  const progress = new Progress(scene.seconds);
  try {
    while (!player.isOver) {
      player.step();
      progress.reach(player.played * DT);
    }
  } finally {
    progress.end();
  }
  const report = player.report();
  if (save !== undefined) writeFile(save, writePage({ snapshot: player.world.snapshot() }));
  console.log(json ? JSON.stringify(report, null, 2) : summarise(scene, report));
  // On standard error, so that a script still gets the report and nothing else.
  for (const fault of findLedgerFaults(report.ledger)) console.error(fault);
}
