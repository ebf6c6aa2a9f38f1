import type { Command, World } from '@splodge/kernel';
import type { Frame } from '@splodge/view';
import { StillTimer } from '../film/still-timer';
import { stillsOf, strideOf, thinned, withStill } from '../film/stills';
import { Recorder } from '../recovery/recorder';
import { pictureIdOf, summariseFigures, withPictureId } from './identity';
import { withStroke } from './orientation';
import type { Attachments, PageSnapshot } from './snapshot';
import { SnapshotQueue } from './snapshot-queue';

/** A world, with the film and the recording that follow it through every undo, save and change of page. */
export class LivePage {
  readonly recorder: Recorder;
  readonly stillTimer = new StillTimer();
  readonly queue = new SnapshotQueue();
  attachments: Attachments = withPictureId();
  /** By command type. */
  private readonly standing = new Map<string, Command>();
  /** A plugin may draw something even on a new page. */
  private readonly blankFigures: string;
  private stride = 1;
  /** Counts restores, so that a still which comes late cannot land in another page's film. */
  private restores = 0;

  constructor(
    readonly world: World,
    seed?: number,
  ) {
    this.recorder = new Recorder(world, seed, this.queue.postpone);
    this.blankFigures = summariseFigures(world).hash;
  }

  /** Sends the command now and after every restore, if some plugin knows it. */
  keepSending(command: Command): void {
    if (!this.world.commandTypes.find(command.do)) return;
    this.world.send(command);
    this.standing.set(command.do, command);
  }

  step(): void {
    this.world.step();
    this.recorder.follow();
    this.stillTimer.noteStep();
    if (this.world.gestures.length > 0) this.stillTimer.notePlay();
  }

  snapshot(): PageSnapshot {
    const { world, attachments, recorder, queue } = this;
    const figures = summariseFigures(world);
    const bookmark = recorder.bookmark();
    return { ...world.snapshot(queue.postpone), attachments, figures, bookmark };
  }

  /** A snapshot with no picture id begins a new picture. */
  restore(snapshot: PageSnapshot): void {
    const { attachments = {} } = snapshot;
    this.world.restore(snapshot);
    this.recorder.windTo(snapshot.bookmark);
    this.attach(thinned(pictureIdOf(attachments) ? attachments : withPictureId(attachments)));
    this.stillTimer.reset(stillsOf(this.attachments).length > 0);
    this.restores++;
    for (const command of this.standing.values()) this.world.send(command);
  }

  /** It has nothing of the child's, though it may be another paper or have lines printed on it. */
  isBlank(snapshot: PageSnapshot): boolean {
    const backdrops = this.world.layers.filter(({ spec }) => spec.backdrop).map(({ id }) => id);
    return this.isBare(snapshot, backdrops);
  }

  /** It has nothing at all, except in the layers with these ids. */
  isBare({ parts, figures }: PageSnapshot, except: readonly string[] = []): boolean {
    if (figures?.hash !== this.blankFigures) return false;
    return Object.entries(parts).every(([id, { layers }]) =>
      Object.entries(layers).every(
        ([name, { tiles }]) =>
          except.includes(`${id}.${name}`) || tiles.every((tile) => tile === null),
      ),
    );
  }

  noteStroke(isTurned: boolean | undefined): void {
    if (isTurned !== undefined) this.attachments = withStroke(this.attachments, isTurned);
    this.stillTimer.notePlay();
  }

  /** If the film wants a still of this frame, returns the ticket for `keepStill`. */
  ticketFor(frame: Frame): number | undefined {
    return this.stillTimer.isDue(frame, this.stride) ? this.restores : undefined;
  }

  /** Returns whether the still was of this page. */
  keepStill(ticket: number, jpeg: Uint8Array): boolean {
    if (ticket !== this.restores) return false;
    this.attach(withStill(this.attachments, jpeg));
    return true;
  }

  private attach(attachments: Attachments): void {
    this.attachments = attachments;
    this.stride = strideOf(attachments);
  }
}
