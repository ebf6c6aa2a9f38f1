import { writePage } from '@splodge/page-file';
import { applyChanges } from './changes';
import type { Moment } from './moment';
import type { FromScribe, Port, SaveOrder } from './protocol';

/** Turns pages into `.splodge` files. Zipping takes many steps' time, so give it a worker of its own. */
export function serveScribe(port: Port<SaveOrder, FromScribe>): void {
  let snapshot: Moment | undefined;
  port.addEventListener('message', ({ data: { kind, changes } }) => {
    snapshot = applyChanges(snapshot, changes);
    const bytes = writePage({ snapshot, attachments: snapshot.attachments });
    port.postMessage({ kind, bytes }, { transfer: [bytes.buffer as ArrayBuffer] });
  });
}
