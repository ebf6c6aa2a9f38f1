import {
  type ApiOf,
  type Command,
  type Plugin,
  type Snapshot,
  STEPS_PER_SECOND,
  type World,
} from '@splodge/kernel';
import { type Scene, type ScenePlayer, startScene } from '@splodge/scene';
import { Checkpoints } from './checkpoints';
import { CommandTrack } from './command-track';

/** An event of the world's, or with a `value`, something that an experiment measured. */
export interface Note {
  readonly moment: number;
  readonly event: string;
  readonly id: string;
  readonly value?: number;
}

/** A command to run so many steps from now. */
export type Planned = readonly [delay: number, command: Command];

const CHECKPOINT_STEPS = STEPS_PER_SECOND;

/**
 * One world and its past. Any moment can be reached again exactly, by replaying commands from a
 * checkpoint. At each moment the scene's commands run first, and then those of live play.
 */
export class Session {
  readonly world: World;
  /** Each plugin's declared state, to read. */
  readonly states = new Map<string, object>();
  /** The moment that the world is at, and the furthest that it has reached. */
  now = 0;
  end = 0;
  /** Counts every change to the world. */
  revision = 0;

  private readonly player: ScenePlayer;
  private readonly scripted = new CommandTrack();
  private readonly live = new CommandTrack();
  private readonly checkpoints = new Checkpoints();
  private readonly liveFingers = new Set<string>();
  private journal: Note[];
  /** The player cannot go back, so it runs each moment once and the track repeats it. */
  private scriptedTo = 0;
  private isReplaying = false;

  constructor(
    readonly scene: Scene,
    plugins: readonly Plugin[],
    page?: Snapshot,
  ) {
    const options = { plugins: plugins.map((plugin) => this.showingState(plugin)), from: page };
    this.player = startScene({ ...scene, plugins: undefined }, options);
    this.world = this.player.world;
    this.tapeScript(0);
    this.checkpoints.add({ moment: 0, snapshot: this.world.snapshot() });
    this.journal = this.player.report().events.map(({ event, id }) => ({ moment: 0, event, id }));
    this.world.hooks.event.tap({ name: 'sandbox', stage: -1 }, ({ event, id }) =>
      this.note(event, id),
    );
  }

  /** A plugin's API if it is loaded. Import only its type, or it is downloaded. */
  api<P extends Plugin>(id: string): ApiOf<P> | undefined {
    const plugin = this.world.plugins.find((one) => one.id === id);
    return plugin && this.world.api(plugin as P);
  }

  step(): void {
    const moment = ++this.now;
    this.revision++;
    this.isReplaying = moment <= this.end;
    this.end = Math.max(this.end, moment);
    if (moment > this.scriptedTo) {
      this.scriptedTo = moment;
      const from = this.world.log.end;
      try {
        this.player.step();
      } finally {
        this.tapeScript(from);
      }
    } else {
      this.world.step();
      this.play(this.scripted);
    }
    if (!this.isReplaying && moment % CHECKPOINT_STEPS === 0)
      this.checkpoints.add({ moment, snapshot: this.world.snapshot() });
    this.play(this.live);
  }

  /** Jumps to the last checkpoint before `moment`. Step on from there to reach it. */
  restoreBefore(moment: number): void {
    const checkpoint = this.checkpoints.before(moment);
    this.now = checkpoint.moment;
    this.revision++;
    this.isReplaying = true;
    this.world.restore(checkpoint.snapshot);
    this.play(this.live);
  }

  /** Runs a command now. After a rewind, this discards the later commands, unless it is refused. */
  send(command: Command): void {
    this.plan([[0, command]]);
  }

  plan(planned: readonly Planned[]): void {
    for (const [, command] of planned) this.world.check(command);
    if (this.now < this.end) this.branch();
    this.isReplaying = false;
    this.revision++;
    for (const [delay, given] of planned) {
      // As a scene file would give it back, which has no −0.
      const command = JSON.parse(JSON.stringify(given)) as Command;
      if (command.phase === 'down') this.liveFingers.add(String(command.finger));
      if (delay === 0) this.world.send(command);
      this.live.add(this.now + delay, command);
    }
  }

  commandsAt(moment: number): Command[] {
    return [...this.scripted.at(moment), ...this.live.at(moment)];
  }

  note(event: string, id: string, value?: number): void {
    if (!this.isReplaying) this.journal.push({ moment: this.now, event, id, value });
  }

  /** What has been noted up to now, oldest first. */
  notes(event?: string, id?: string): Note[] {
    return this.journal.filter(
      (note) =>
        note.moment <= this.now &&
        note.event === (event ?? note.event) &&
        note.id === (id ?? note.id),
    );
  }

  private branch(): void {
    const { now } = this;
    this.end = now;
    this.live.dropAfter(now);
    this.checkpoints.dropAfter(now);
    this.journal = this.notes();
    // The commands that lifted these fingers have just been discarded.
    const stranded = this.world.gestures.filter(({ finger }) => this.liveFingers.has(finger));
    this.plan(stranded.map(({ finger }) => [0, { do: 'touch', phase: 'cancel', finger }]));
  }

  private play(track: CommandTrack): void {
    for (const command of track.at(this.now)) this.world.send(command);
  }

  private tapeScript(from: number): void {
    for (const { command } of this.world.log.entries(from)) this.scripted.add(this.now, command);
  }

  private showingState(plugin: Plugin): Plugin {
    return {
      ...plugin,
      setup: (context) => {
        this.states.set(plugin.id, context.state);
        return plugin.setup(context);
      },
    };
  }
}
