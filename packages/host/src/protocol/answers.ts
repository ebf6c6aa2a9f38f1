import type { WorldOptions } from '@splodge/kernel';
import { isAmended, readPage, writePage } from '@splodge/page-file';
import type { Frame } from '@splodge/view';
import { stillsOf, thinned } from '../film/stills';
import type { Framer } from '../frames/framer';
import type { Clock } from '../loop/loop';
import type { PageEditor } from '../page/editor';
import { identify } from '../page/identity';
import type { LivePage } from '../page/live-page';
import { wasTurned } from '../page/orientation';
import { compose, identifyFile, isBlankFile, rebuild, wholeFrameOf } from '../page/saved-page';
import { readSnapshot } from '../page/snapshot';
import { SnapshotQueue } from '../page/snapshot-queue';
import { resume } from '../saving/resume';
import type { Questions } from './messages';

export interface Answerers {
  readonly options: WorldOptions;
  readonly page: LivePage;
  readonly editor: PageEditor;
  readonly framer: Framer;
  readonly clock: Clock;
  step(): void;
  /** Called at each step of a replay, so that a long one is not taken for a hang. */
  onReplayStep(): void;
}

/** How the world's worker answers each question. */
export function createAnswers(answerers: Answerers): Questions {
  const { options, page, editor, framer, clock, onReplayStep } = answerers;
  const { world } = page;
  const { history } = editor;
  return {
    open: (bytes) => editor.open({ bytes }),
    resume(unsaved) {
      resume(editor, page, unsaved, onReplayStep, clock);
      framer.dropSounds();
    },
    swap: (saved) => editor.swap(saved),
    forget: (id) => editor.forget(id),
    identify: (bytes) => (bytes ? identifyFile(bytes, options) : identify(page.snapshot())),
    isBlank: (bytes) => (bytes ? isBlankFile(bytes, options) : page.isBlank(page.snapshot())),
    rebuild: (unsaved) => rebuild(unsaved, options, onReplayStep),
    write({ bytes, thumbnail }) {
      const snapshot = bytes ? readSnapshot(bytes) : page.snapshot();
      return writePage({ snapshot, thumbnail, attachments: snapshot.attachments });
    },
    whole: (bytes) => (isAmended(bytes) ? writePage(readPage(bytes)) : bytes),
    compose: (command) => compose(command, options),
    picture(bytes) {
      if (bytes) return wholeFrameOf(bytes, options);
      framer.resendAll();
      return framer.take() as Frame;
    },
    keepsakes(bytes) {
      const { attachments = {} } = bytes ? readSnapshot(bytes) : page;
      return { stills: stillsOf(thinned(attachments)), isTurned: wasTurned(attachments) };
    },
    lastMinute: () => page.recorder.recording(),
    play: (scene) => editor.play(scene),
    creation: (id) => world.hooks.creation.call(id),
    step(count) {
      for (let i = 0; i < count; i++) answerers.step();
    },
    hash: () => world.hash(),
    look(rect) {
      const { things, readings, ledger } = world.look(rect);
      return { things, readings, ledger };
    },
    things: () => world.things(),
    probe({ x, y }) {
      const probe = { x, y };
      world.hooks.probe.call(probe);
      return probe;
    },
    status: () => ({
      steps: world.steps,
      undos: history.undoCount,
      undoBytes: history.bytes + SnapshotQueue.BYTES,
      fingers: world.gestures.map(({ finger }) => finger),
    }),
  };
}
