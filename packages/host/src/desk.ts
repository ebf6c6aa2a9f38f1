import type { Command, Rect, World } from '@splodge/kernel';
import { writePage } from '@splodge/page-file';
import { checkScene, type Scene, ScenePlayer } from '@splodge/scene';
import type { Autosave } from './autosave';
import { Darkroom } from './darkroom';
import { stillsOf, thinned } from './film';
import { History } from './history';
import { type Moment, readMoment } from './moment';
import type { PageInHand } from './page-in-hand';
import type { Keepsakes, PageToWrite, Questions, Status, TouchInput } from './protocol';
import type { Recording } from './recorder';
import { wasTurned } from './way-up';

const BLANK: Moment = { parts: {} };
/** Undos in a row. So many may be a child drumming, and the next stroke would lose the picture. */
const LONG_WAY_BACK = 5;

/** All that can be done to the page in hand, each with its undo and its save. */
export class Desk implements Omit<Questions, 'picture'> {
  readonly history: History;
  private readonly world: World;
  /** The page came from the gallery and has not been touched, so it need not be filed again. */
  private isFiled = false;
  /** The page as it was before this run of undos, until it is filed. */
  private furthest: Moment | undefined;
  /** Until the page is changed again, redoing and undoing it all files no second copy. */
  private hasFiledFurthest = false;

  constructor(
    private readonly page: PageInHand,
    private readonly autosave: Autosave,
  ) {
    this.world = page.world;
    this.history = new History(page);
  }

  touch({ wholePage, ...touch }: TouchInput): void {
    const command = { do: 'touch', ...touch };
    if (touch.phase === 'down') {
      // A touch that is refused must not leave an undo behind.
      this.world.check(command);
      const old = this.history.beforeFinger(touch.finger, touch.time);
      if (old && wholePage && this.needsFiling()) this.autosave.file(old);
      this.noteNewWork();
      this.page.noteStroke();
    }
    this.send(command);
  }

  send(command: Command): void {
    this.world.send(command);
    this.autosave.noteChange();
  }

  /** Lets go of every finger but these. */
  vouch(fingers: readonly string[]): void {
    const isQuiet = this.world.gestures.some(({ finger }) => !fingers.includes(finger));
    if (isQuiet) this.send({ do: 'vouch', fingers });
  }

  undo(): void {
    const { history } = this;
    const isFirst = history.redos === 0;
    const needsFiling = isFirst && !this.hasFiledFurthest && this.needsFiling();
    const left = history.undo();
    if (!left) return;
    if (isFirst) this.furthest = needsFiling ? left : undefined;
    if (this.furthest && history.redos >= LONG_WAY_BACK) {
      this.autosave.file(this.furthest);
      this.hasFiledFurthest = true;
      this.furthest = undefined;
    }
    this.isFiled = false;
    this.autosave.noteChange();
  }

  redo(): void {
    if (this.history.redos === 0) return;
    this.history.redo();
    this.isFiled = false;
    this.autosave.noteChange();
  }

  changePage(command: Command | undefined): void {
    if (command) this.world.check(command);
    const isBlank = this.isBlank();
    // Drumming on the button must not fill the store, or push the picture out of the history.
    if (isBlank && !command) return;
    const old = this.history.remember();
    if (!isBlank && !this.isFiled) this.autosave.file(old);
    this.noteNewWork();
    if (command) {
      this.world.send(command);
      this.page.shutter.notePlay();
    } else this.page.restore(BLANK);
    this.autosave.noteChange();
  }

  open(bytes: Uint8Array): void {
    this.history.open(readMoment(bytes));
  }

  swap(bytes: Uint8Array): void {
    const needsFiling = this.needsFiling();
    const left = this.history.swap(readMoment(bytes));
    if (needsFiling) this.autosave.file(left);
    this.noteNewWork();
    this.isFiled = true;
    this.autosave.noteChange();
  }

  forgetFiling(): void {
    this.isFiled = this.hasFiledFurthest = false;
  }

  write({ bytes, thumbnail }: PageToWrite): Uint8Array {
    const snapshot = bytes ? readMoment(bytes) : this.page.snapshot();
    return writePage({ snapshot, thumbnail, attachments: snapshot.attachments });
  }

  keepsakes(bytes?: Uint8Array): Keepsakes {
    const { attachments = {} } = bytes ? readMoment(bytes) : this.page;
    const isTurned = wasTurned(attachments) ?? (!bytes && this.page.isTurned);
    return { stills: stillsOf(thinned(attachments)), isTurned };
  }

  lastMinute(): Recording {
    return this.page.recorder.recording();
  }

  play(scene: Scene): void {
    this.noteNewWork();
    const player = new ScenePlayer(checkScene(scene), this.world);
    try {
      player.playTo();
    } finally {
      // A scene may outrun the log, or give a name that another gave, which no recording can.
      this.page.recorder.startAfresh();
    }
    this.autosave.noteChange();
  }

  step(count: number): void {
    for (let i = 0; i < count; i++) this.page.step();
  }

  hash(): string {
    return this.world.hash();
  }

  look(rect?: Rect): ReturnType<Questions['look']> {
    const { things, readings, ledger } = this.world.look(rect);
    return { things, readings, ledger };
  }

  status(): Status {
    const { world, history } = this;
    const fingers = world.gestures.map(({ finger }) => finger);
    const undoBytes = history.bytes + Darkroom.BYTES;
    return { steps: world.steps, undos: history.depth, undoBytes, fingers };
  }

  private noteNewWork(): void {
    this.forgetFiling();
    this.furthest = undefined;
  }

  private needsFiling(): boolean {
    return !this.isFiled && !this.isBlank();
  }

  private isBlank(): boolean {
    if (this.world.things().length > 0) return false;
    return Object.values(this.world.snapshot().parts)
      .flatMap((part) => Object.values(part.layers))
      .every(({ tiles }) => tiles.every((tile) => tile === null));
  }
}
