import { writePage } from '@splodge/page-file';
import { applyChanges } from '../page/changes';
import { identify } from '../page/identity';
import type { PageSnapshot } from '../page/snapshot';
import type { PageFile, Port, Save, SaveOrder } from '../protocol/messages';

export function toFile(snapshot: PageSnapshot): PageFile {
  const bytes = writePage({ snapshot, attachments: snapshot.attachments });
  return { bytes, ...identify(snapshot) };
}

/** Turns pages into `.splodge` files. Zipping takes many steps' time, so give it a worker of its own. */
export function serveScribe(port: Port<SaveOrder, Save>): void {
  let snapshot: PageSnapshot | undefined;
  port.addEventListener('message', ({ data: { kind, changes, point } }) => {
    snapshot = applyChanges(snapshot, changes);
    const file = toFile(snapshot);
    port.postMessage({ kind, point, ...file }, { transfer: [file.bytes.buffer as ArrayBuffer] });
  });
}
