import { PageWriter } from '@splodge/page-file';
import { applyChanges } from '../page/changes';
import { identify } from '../page/identity';
import type { PageSnapshot } from '../page/snapshot';
import type { PageFile, Port, Save, SaveOrder } from '../protocol/messages';

export function toFile(snapshot: PageSnapshot, writer: PageWriter = new PageWriter()): PageFile {
  const bytes = writer.write({ snapshot, attachments: snapshot.attachments });
  return { bytes, ...identify(snapshot) };
}

/** Turns pages into `.splodge` files. Zipping takes many steps' time, so give it a worker of its own. */
export function serveScribe(port: Port<SaveOrder, Save>): void {
  const writer = new PageWriter();
  let snapshot: PageSnapshot | undefined;
  port.addEventListener('message', ({ data: { kind, changes, point } }) => {
    snapshot = applyChanges(snapshot, changes);
    const file = toFile(snapshot, writer);
    port.postMessage({ kind, point, ...file }, { transfer: [file.bytes.buffer as ArrayBuffer] });
  });
}
