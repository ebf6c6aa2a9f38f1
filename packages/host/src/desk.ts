import type { Command, Rect, Snapshot, World } from '@splodge/kernel';
import { readPage } from '@splodge/page-file';
import { checkScene, type Scene, ScenePlayer } from '@splodge/scene';
import type { Autosave } from './autosave';
import { History } from './history';
import type { Questions, Status, TouchInput } from './protocol';

const BLANK: Snapshot = { parts: {} };

/** All that can be done to the page in hand, each with its undo and its save. */
export class Desk implements Questions {
  readonly history: History;

  constructor(
    private readonly world: World,
    private readonly autosave: Autosave,
  ) {
    this.history = new History(world);
  }

  touch({ wholePage, ...touch }: TouchInput): void {
    const command = { do: 'touch', ...touch };
    if (touch.phase === 'down') {
      // A touch that is refused must not leave an undo behind.
      this.world.check(command);
      const old = this.history.beforeFinger(touch.finger, touch.time);
      if (old && wholePage && !this.isBlank()) this.autosave.file(old);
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
    this.history.undo();
    this.autosave.noteChange();
  }

  changePage(command: Command | undefined): void {
    if (command) this.world.check(command);
    const isBlank = this.isBlank();
    // Drumming on the button must not fill the store, or push the picture out of the history.
    if (isBlank && !command) return;
    const old = this.history.remember();
    if (!isBlank) this.autosave.file(old);
    if (command) this.world.send(command);
    else this.world.restore(BLANK);
    this.autosave.noteChange();
  }

  open(bytes: Uint8Array): void {
    this.history.open(readPage(bytes).snapshot);
  }

  play(scene: Scene): void {
    new ScenePlayer(checkScene(scene), this.world).playTo();
    this.autosave.noteChange();
  }

  step(count: number): void {
    for (let i = 0; i < count; i++) this.world.step();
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
    return { steps: world.steps, undos: history.depth, undoBytes: history.bytes, fingers };
  }

  private isBlank(): boolean {
    if (this.world.things().length > 0) return false;
    return Object.values(this.world.snapshot().parts)
      .flatMap((part) => Object.values(part.layers))
      .every(({ tiles }) => tiles.every((tile) => tile === null));
  }
}
