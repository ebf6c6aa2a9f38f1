import type { Command, World } from '@splodge/kernel';
import { checkScene, type Scene, ScenePlayer } from '@splodge/scene';
import type { Action, SavedPage, TouchInput } from '../protocol/messages';
import { History } from '../undo/history';
import { StrokeLog, touchCommand } from '../undo/strokes';
import { pictureIdOf, withPictureId } from './identity';
import type { LivePage } from './live-page';
import { type PageSnapshot, readSnapshot } from './snapshot';

const BLANK: PageSnapshot = { parts: {} };
/** After this many undos in a row, the page is filed in the gallery: the next stroke clears redo. */
const MANY_UNDOS = 5;
/** Cells. A finger whose stroke was undone begins a new one when it has moved this far, so a resting one does not. */
const RESUME_AFTER = 6;

/** Where an editor's work is kept. */
export interface Saver {
  noteChange(): void;
  /** For a change that the journal could not replay, such as an undo to before the last save. */
  saveSoon(): void;
  file(snapshot: PageSnapshot): void;
}

/** All that can be done to the page in hand, each with its undo and its save. */
export class PageEditor {
  readonly history: History;
  readonly strokes = new StrokeLog();
  private readonly world: World;
  /** The `down` that each finger whose stroke was taken away will begin again with. */
  private readonly interrupted = new Map<string, TouchInput>();
  /** The page as it was before this run of undos, until it is filed. */
  private beforeUndos: PageSnapshot | undefined;

  constructor(
    private readonly page: LivePage,
    private readonly saver: Saver,
  ) {
    this.world = page.world;
    this.history = new History(page, this.strokes);
  }

  /** Carries out an action that changes the page. Any other is ignored. */
  edit(action: Action): void {
    if (action.type === 'touch') this.touch(action.touch);
    else if (action.type === 'retract') this.retract(action.fingers);
    else if (action.type === 'command') {
      this.send(action.command);
      this.page.stillTimer.noteTipping();
    } else if (action.type === 'standing') this.page.keepSending(action.command);
    else if (action.type === 'undoable') this.sendUndoable(action.command);
    else if (action.type === 'change-page' && action.command) this.changePage(action.command);
    else if (action.type === 'change-page' || action.type === 'start-page')
      this.startPage(action.command);
    else if (action.type === 'undo') this.undo();
    else if (action.type === 'redo' && this.history.redo()) this.afterRestore();
  }

  step(): void {
    this.page.step();
    this.strokes.step++;
  }

  /** Lets go of every finger but these. */
  vouch(fingers: readonly string[]): void {
    for (const { finger } of this.strokes.underWay) {
      if (!fingers.includes(finger)) this.strokes.add({ phase: 'cancel', finger });
    }
    for (const finger of this.interrupted.keys()) {
      if (!fingers.includes(finger)) this.interrupted.delete(finger);
    }
    const isStray = this.world.gestures.some(({ finger }) => !fingers.includes(finger));
    if (isStray) this.send({ do: 'vouch', fingers });
  }

  /** Replaces the page with a saved one, or with a blank one. It has no history. */
  open(saved: SavedPage): void {
    this.page.restore(snapshotOf(saved));
    this.history.clear();
    for (const { finger } of this.strokes.underWay) this.strokes.add({ phase: 'cancel', finger });
  }

  swap(saved: SavedPage): void {
    const left = this.page.snapshot();
    // First, since a page that is refused must leave no undo behind.
    this.page.restore(snapshotOf(saved));
    this.history.remember(left);
    this.file(left);
    this.afterRestore();
  }

  forget(pictureId: string): void {
    if (pictureId === pictureIdOf(this.page.attachments)) this.open({});
    else if (this.history.holds(pictureId)) this.history.clear();
    this.beforeUndos = undefined;
    this.afterRestore();
  }

  play(scene: Scene): void {
    const player = new ScenePlayer(checkScene(scene), this.world);
    try {
      player.playTo();
    } finally {
      // A scene may outrun the log, or reuse a thing's name, and a recording can do neither.
      this.page.recorder.startAfresh();
    }
    this.saver.noteChange();
  }

  private touch(touch: TouchInput): void {
    const { strokes, interrupted } = this;
    const again = interrupted.get(touch.finger);
    if (touch.phase !== 'move') interrupted.delete(touch.finger);
    else if (again && distance(again, touch) >= RESUME_AFTER)
      this.touch({ ...again, time: touch.time });

    if (touch.phase === 'down') this.beginStroke(touch);
    this.send(touchCommand(touch));
    if (touch.phase !== 'down' && strokes.add(touch)?.isOver) this.history.checkStrokes();
  }

  private beginStroke(touch: TouchInput): void {
    const { strokes } = this;
    // A touch that is refused must not leave an undo behind.
    this.world.check(touchCommand(touch));
    const isFiled = strokes.underWay.some(({ touches }) => touches[0].touch.wholePage);
    const mark = strokes.mark();
    const stroke = strokes.add(touch);
    const before = stroke && this.history.begin(stroke, mark);
    if (before && touch.wholePage && !isFiled) this.fileAndBranch(before);
    if (this.history.redoCount === 0) this.beforeUndos = undefined;
    this.page.noteStroke(touch.isTurned);
  }

  private send(command: Command): void {
    this.world.send(command);
    this.saver.noteChange();
  }

  private sendUndoable(command: Command): void {
    this.world.check(command);
    this.history.remember(this.page.snapshot());
    this.send(command);
    this.page.stillTimer.notePlay();
    // It may be too long for the journal.
    this.saver.saveSoon();
  }

  private retract(fingers: readonly string[]): void {
    for (const finger of fingers) this.touch({ phase: 'cancel', finger });
    this.history.retract(fingers);
    this.afterRestore();
  }

  private undo(): void {
    const { history } = this;
    const left = history.undo();
    if (!left) return;
    if (history.redoCount === 1) this.beforeUndos = left;
    if (history.redoCount >= MANY_UNDOS) {
      if (this.beforeUndos) this.file(this.beforeUndos);
      this.beforeUndos = undefined;
      history.branch();
    }
    this.afterRestore();
  }

  private changePage(command: Command): void {
    this.world.check(command);
    this.leave(this.page.snapshot());
    this.world.send(command);
    this.page.stillTimer.notePlay();
    this.afterRestore();
  }

  private startPage(command?: Command): void {
    const { page } = this;
    if (command) this.world.check(command);
    const left = page.snapshot();
    // Drumming on New page must not push the picture out of the history.
    if (page.isBare(left)) page.attachments = withPictureId(page.attachments);
    else {
      this.leave(left);
      page.restore(BLANK);
    }
    if (command) this.world.send(command);
    this.afterRestore();
  }

  private leave(snapshot: PageSnapshot): void {
    this.history.remember(snapshot);
    this.fileAndBranch(snapshot);
  }

  private file(snapshot: PageSnapshot): void {
    if (!this.page.isBlank(snapshot)) this.saver.file(snapshot);
  }

  /** What the page becomes is another picture, so the gallery will show both. */
  private fileAndBranch(snapshot: PageSnapshot): void {
    this.file(snapshot);
    this.page.attachments = withPictureId(this.page.attachments);
  }

  /** Makes the world's gestures agree with the fingers that are really down. */
  private afterRestore(): void {
    const { underWay } = this.strokes;
    this.vouch(underWay.map(({ finger }) => finger));
    this.interrupted.clear();
    for (const { finger, touches, x, y } of underWay) {
      if (this.world.gestures.some((gesture) => gesture.finger === finger)) continue;
      this.interrupted.set(finger, { ...touches[0].touch, x, y });
    }
    this.saver.saveSoon();
  }
}

function distance(from: TouchInput, to: TouchInput): number {
  return Math.hypot((to.x ?? 0) - (from.x ?? 0), (to.y ?? 0) - (from.y ?? 0));
}

function snapshotOf({ bytes, id }: SavedPage): PageSnapshot {
  const snapshot = bytes ? readSnapshot(bytes) : BLANK;
  return id ? { ...snapshot, attachments: withPictureId(snapshot.attachments, id) } : snapshot;
}
