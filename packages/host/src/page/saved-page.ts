// Work on a `.splodge` file in a spare world: whatever the file does, the page in hand goes on.
import { type Command, InputError, World, type WorldOptions } from '@splodge/kernel';
import { provePage } from '@splodge/page-file';
import type { Frame } from '@splodge/view';
import { Framer } from '../frames/framer';
import type { PageFile, UnsavedPage } from '../protocol/messages';
import { resume } from '../saving/resume';
import { toFile } from '../saving/save-worker';
import { PageEditor } from './editor';
import { identify, type PageIdentity, summariseFigures, withPictureId } from './identity';
import { LivePage } from './live-page';
import { type PageSnapshot, readSnapshot } from './snapshot';

function inSpareWorld<T>(options: WorldOptions, work: (world: World) => T): T {
  try {
    return work(new World(options));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`this page cannot be drawn: ${error}`);
  }
}

export function wholeFrameOf(bytes: Uint8Array, options: WorldOptions): Frame {
  return inSpareWorld(options, (world) => {
    provePage(readSnapshot(bytes), world);
    return new Framer(world).take() as Frame;
  });
}

export function identifyFile(bytes: Uint8Array, options: WorldOptions): PageIdentity {
  return inSpareWorld(options, (world) => {
    const snapshot = readSnapshot(bytes);
    provePage(snapshot, world);
    // The world's own snapshot has been through any migrations, as the page in hand has.
    return identify({ ...snapshot, ...world.snapshot(), figures: summariseFigures(world) });
  });
}

export function isBlankFile(bytes: Uint8Array, options: WorldOptions): boolean {
  return inSpareWorld(options, (world) => {
    const live = new LivePage(world);
    live.restore(readSnapshot(bytes));
    return live.isBlank(live.snapshot());
  });
}

export function compose(command: Command, options: WorldOptions): PageFile {
  return inSpareWorld(options, (world) => {
    world.send(command);
    const figures = summariseFigures(world);
    return toFile({ ...world.snapshot(), attachments: withPictureId(), figures });
  });
}

/** Every page that a journal leads to, oldest first. */
export function rebuild(page: UnsavedPage, options: WorldOptions, onStep: () => void): PageFile[] {
  return inSpareWorld(options, (world) => {
    const filed: PageSnapshot[] = [];
    const live = new LivePage(world);
    const file = (snapshot: PageSnapshot): number => filed.push(snapshot);
    const editor = new PageEditor(live, { file, noteChange() {}, saveSoon() {} });
    resume(editor, live, page, onStep);
    editor.edit({ type: 'change-page' });
    return filed.map((snapshot) => toFile(snapshot));
  });
}
