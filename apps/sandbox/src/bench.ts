import { type Command, STEPS_PER_SECOND } from '@splodge/kernel';
import type { View } from '@splodge/view';
import { download } from './choosing';
import { Playback } from './engine/playback';
import { Profiler } from './engine/profiler';
import { type Planned, Session } from './engine/session';
import { Tracer } from './engine/tracer';
import { tryPage } from './engine/trial';
import { EXPERIMENTS, varied } from './experiments';
import type { Experiment, Settings } from './experiments/experiment';
import { explainFailure } from './missing';
import { offered } from './offered';
import type { Source } from './sources';

/** A world that has been opened, with the instruments on it. */
export interface Run {
  readonly source: Source;
  /** The plugins that were asked for. What they require is loaded too. */
  readonly ticked: readonly string[];
  readonly views: readonly View[];
  readonly session: Session;
  readonly profiler: Profiler;
  readonly tracer: Tracer;
  readonly experiment?: Experiment;
  readonly settings: Settings;
}

async function start(
  source: Source,
  asked?: readonly string[],
  given: Settings = {},
): Promise<Run> {
  const own = source.scene.plugins ?? offered.map(({ id }) => id);
  const ticked = asked ?? own;
  const { plugins, views } = await download(ticked);
  if (source.page) await tryPage(source.page, ticked);
  // Its read-outs count on every plugin of its scene.
  const isWhole = own.every((id) => plugins.some((plugin) => plugin.id === id));
  const named = source.isCommitted && isWhole ? source.name : undefined;
  const experiment = EXPERIMENTS.find(({ scene }) => scene === named);
  // The controls are bound to the given record, so it is filled in and not copied.
  const settings = Object.assign(given, { ...experiment?.settings, ...given });
  const scene = experiment ? varied(source.scene, experiment, settings) : source.scene;
  let session: Session;
  try {
    session = new Session(scene, plugins, source.page);
  } catch (error) {
    throw isWhole ? error : await explainFailure(error, scene, ticked);
  }
  experiment?.watch?.(session);
  const [profiler, tracer] = [new Profiler(session.world), new Tracer(session)];
  return { source, ticked, views, session, profiler, tracer, experiment, settings };
}

/** What is open, and all that the controls can do to it. It has no DOM. */
export class Bench {
  readonly playback = new Playback();
  run: Run | undefined;
  /** Called with a message for the user, or with '' when the last one no longer holds. */
  onMessage: (text: string) => void = () => {};
  /** The last message that `reportError` gave. */
  complaint = '';
  private readonly listeners: ((run: Run, before?: Run) => void)[] = [];
  private openings = 0;

  onOpen(listener: (run: Run, before?: Run) => void): void {
    this.listeners.push(listener);
  }

  /**
   * Opens a source, with its own plugins unless others are given. If that fails it says why, under
   * `name`, and changes nothing. Of two that overlap, the later wins.
   */
  async open(
    name: string,
    source: Source | Promise<Source>,
    { ticked, settings }: Partial<Pick<Run, 'ticked' | 'settings'>> = {},
  ): Promise<'opened' | 'failed' | 'overtaken'> {
    const opening = ++this.openings;
    let run: Run;
    try {
      run = await start(await source, ticked, settings);
    } catch (error) {
      if (opening !== this.openings) return 'overtaken';
      this.reportError(error, name);
      return 'failed';
    }
    if (opening !== this.openings) return 'overtaken';
    const before = this.run;
    const lead = run.experiment?.lead;
    this.run = run;
    this.playback.goal = lead && Math.round(lead * STEPS_PER_SECOND);
    this.onMessage('');
    for (const listener of this.listeners) listener(run, before);
    return 'opened';
  }

  /** The same source from its start, without what was played on it. */
  async restart(): Promise<void> {
    if (this.run) await this.open(this.run.source.name, this.run.source, this.run);
  }

  send(command: Command): void {
    this.plan([[0, command]]);
  }

  plan(planned: readonly Planned[]): void {
    try {
      this.run?.session.plan(planned);
    } catch (error) {
      this.reportError(error);
    }
  }

  /** Pauses at a moment, earlier or later. */
  seek(moment: number): void {
    this.playback.isPlaying = false;
    this.guard((session) => this.playback.seek(session, moment));
  }

  stepBy(steps: number): void {
    this.seek((this.playback.goal ?? this.run?.session.now ?? 0) + steps);
  }

  tick(seconds: number): void {
    this.guard((session) => this.playback.tick(session, seconds));
  }

  reportError(error: unknown, place?: string): void {
    const text = error instanceof Error ? error.message : String(error);
    this.complaint = place ? `${place}: ${text}` : text;
    this.onMessage(this.complaint);
    // A fault in a plugin needs its stack; bad input does not.
    if ((error as Error | undefined)?.name !== 'InputError') console.error(error);
  }

  /** A step that throws would throw in every frame, so it pauses. */
  private guard(work: (session: Session) => void): void {
    try {
      if (this.run) work(this.run.session);
    } catch (error) {
      this.playback.stop();
      this.reportError(error, this.run?.source.name);
    }
  }
}
