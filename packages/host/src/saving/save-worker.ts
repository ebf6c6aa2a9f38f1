import { type PageContents, PageWriter, writePage } from '@splodge/page-file';
import { applyChanges } from '../page/changes';
import { identify } from '../page/identity';
import type { PageSnapshot } from '../page/snapshot';
import type { PageFile, Port, Save, ToScribe } from '../protocol/messages';

function contentsOf(snapshot: PageSnapshot): PageContents {
  return { snapshot, attachments: snapshot.attachments };
}

export function toFile(snapshot: PageSnapshot): PageFile {
  return { bytes: writePage(contentsOf(snapshot)), ...identify(snapshot) };
}

/** Turns pages into `.splodge` files. Zipping takes many steps' time, so give it a worker of its own. */
export function serveScribe(port: Port<ToScribe, Save>): void {
  const writer = new PageWriter();
  let snapshot: PageSnapshot;
  let lastId: string | undefined;
  port.addEventListener('message', ({ data: { kind, changes, point } }) => {
    if (changes) snapshot = applyChanges(snapshot, changes);
    const identity = identify(snapshot);
    // A filed page is kept for good, so it should be small. No file may carry another picture in it.
    const how = changes && kind === 'open' && identity.id === lastId ? 'amend' : 'write';
    lastId = identity.id;
    const bytes = writer[how](contentsOf(snapshot));
    port.postMessage(
      { kind, point, bytes, isAmended: writer.hasAmended, ...identity },
      { transfer: [bytes.buffer as ArrayBuffer] },
    );
  });
}
