import { statSync } from 'node:fs';
import { DT, InputError, NewerPageError, type Plugin, type Snapshot, World } from '@splodge/kernel';
import { readPage, writePage } from '@splodge/page-file';
import { readScene, startScene } from '@splodge/scene';
import { checkOutput, readFile, writeFile } from './files';
import { lineUp, type PluginFlags } from './plugins/line-up';
import { Progress } from './progress';
import { summarise } from './summary';

interface RunFlags extends PluginFlags {
  readonly json?: boolean;
  readonly wasm: boolean;
  readonly from?: string;
  readonly save?: string;
}

/** Reads a page and proves that it fits the plugins. */
function openPage(bytes: Uint8Array, plugins: readonly Plugin[]): Snapshot {
  const { snapshot } = readPage(bytes);
  new World({ plugins, wasm: false }).restore(snapshot);
  return snapshot;
}

function loadPage(path: string, plugins: readonly Plugin[]): Snapshot {
  const bytes = readFile(path);
  try {
    return openPage(bytes, plugins);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, path) : error;
  }
}

function refuseToReplaceNewerPage(path: string, plugins: readonly Plugin[]): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) openPage(readFile(path), plugins);
  } catch (error) {
    if (error instanceof NewerPageError)
      throw new InputError(`will not be overwritten: ${error.message}`, path);
    if (!(error instanceof InputError)) throw error;
  }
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
}
