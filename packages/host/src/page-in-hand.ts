import type { Command, Gesture, World } from '@splodge/kernel';
import type { Frame } from '@splodge/view';
import { Darkroom } from './darkroom';
import { stillsOf, strideOf, thinned, withStill } from './film';
import type { Attachments, Moment } from './moment';
import { Recorder } from './recorder';
import { Shutter } from './shutter';
import { withStroke } from './way-up';

/** A world, with the film and the recording that follow it through every undo, save and change of page. */
export class PageInHand {
  readonly recorder: Recorder;
  readonly shutter = new Shutter();
  readonly darkroom = new Darkroom();
  attachments: Attachments = {};
  /** Whether the page lies turned on the screen, once somebody has said. */
  private turned: boolean | undefined;
  private stride = 1;
  /** Counts restores, so that a still which comes late cannot land in another page's film. */
  private era = 0;

  constructor(
    readonly world: World,
    seed?: number,
  ) {
    this.recorder = new Recorder(world, seed, this.darkroom.postpone);
  }

  get gestures(): readonly Gesture[] {
    return this.world.gestures;
  }

  get isTurned(): boolean {
    return this.turned ?? false;
  }

  /** The world's rules may depend on the way up too, if some plugin of it has the `turn` command. */
  turn(turned: boolean): void {
    this.turned = turned;
    if (this.world.commandTypes.find('turn')) this.world.send({ do: 'turn', turned });
  }

  send(command: Command): void {
    this.world.send(command);
  }

  step(): void {
    this.world.step();
    this.recorder.follow();
    this.shutter.noteStep();
    if (this.world.gestures.length > 0) this.shutter.notePlay();
  }

  snapshot(): Moment {
    const { world, attachments, recorder, darkroom } = this;
    return { ...world.snapshot(darkroom.postpone), attachments, bookmark: recorder.bookmark() };
  }

  restore(moment: Moment): void {
    this.world.restore(moment);
    this.recorder.windTo(moment.bookmark);
    this.attach(thinned(moment.attachments ?? {}));
    this.shutter.reset(stillsOf(this.attachments).length > 0);
    this.era++;
    if (this.turned !== undefined) this.turn(this.turned);
  }

  noteStroke(): void {
    this.attachments = withStroke(this.attachments, this.isTurned);
    this.shutter.notePlay();
  }

  /** If the film wants a still of this frame, returns the ticket for `keepStill`. */
  ticketFor(frame: Frame): number | undefined {
    return this.shutter.fires(frame, this.stride) ? this.era : undefined;
  }

  keepStill(ticket: number, jpeg: Uint8Array): void {
    if (ticket === this.era) this.attach(withStill(this.attachments, jpeg));
  }

  private attach(attachments: Attachments): void {
    this.attachments = attachments;
    this.stride = strideOf(attachments);
  }
}
