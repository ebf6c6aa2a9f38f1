import { DT, InputError, type Plugin, type Snapshot, World } from '@splodge/kernel';
import { type Scene, ScenePlayer, type SceneStep } from '@splodge/scene';
import { Watcher } from '../no-harm/watcher';
import type { Antic } from './antics';
import { Audit } from './audit';

/** Steps between two checks of the changed tiles, things and drawing, and between two of the ledger. */
const [GLANCE, COUNT] = [4, 120];
/** Steps after the last antic, for what it started to go wrong in. */
const AFTERMATH = 180;
const LET_GO = { do: 'vouch', fingers: [] };

export interface Fault {
  readonly fault: string;
  /** It ends soon after the fault appears. */
  readonly scene: Scene;
}

/** Plays on one world and checks it all the while. */
export class Monkey {
  readonly world: World;
  /** Steps so far, in all its games. */
  played = 0;
  private readonly watcher = new Watcher();
  private readonly blank: Snapshot;

  /** `signed` lists the layers whose values may be negative, such as a velocity. */
  constructor(
    plugins: readonly Plugin[],
    private readonly signed: readonly string[],
    private readonly seed: number = 1,
  ) {
    this.world = new World({ plugins: [...plugins, this.watcher.plugin], seed });
    this.blank = this.world.snapshot();
  }

  /** What went wrong in a scene, if anything did. */
  check(scene: Scene): string | undefined {
    return this.watch(scene, new Map())?.fault;
  }

  /** Plays the antics on a blank page. An undo leaves no trace, so the scene of a fault needs none. */
  play(antics: readonly Antic[]): Fault | undefined {
    const steps: SceneStep[] = [];
    const detours = new Map<number, Scene>();
    let now = 0;
    for (const { deed, pause } of antics) {
      if ('do' in deed) steps.push({ at: secondsOf(now), ...deed });
      else {
        // It gets a moment to itself, so that no other step falls on either side of the undo.
        detours.set(++now, { splodge: 1, seconds: deed.seconds, steps: [LET_GO, ...deed.undone] });
        steps.push({ at: secondsOf(++now), ...LET_GO });
      }
      now += pause;
    }
    return this.watch({ splodge: 1, seconds: secondsOf(now + AFTERMATH), steps }, detours);
  }

  private watch(scene: Scene, detours: ReadonlyMap<number, Scene>): Fault | undefined {
    const { world } = this;
    world.restore(this.blank);
    let undoing: { at: number; detour: Scene } | undefined;
    const takeDetour = (): string | undefined => {
      const detour = detours.get(world.steps);
      if (!detour) return undefined;
      const [snapshot, hash] = [world.snapshot(), world.hash()];
      undoing = { at: world.seconds, detour };
      const fault = this.run(detour);
      if (fault) return fault;
      world.restore(snapshot);
      this.watcher.watch(world);
      if (world.hash() !== hash) return 'an undo did not bring back the same page';
      undoing = undefined;
      return undefined;
    };
    const fault = this.run(scene, takeDetour);
    if (!fault) return undefined;

    const end = undoing?.at ?? world.seconds + DT;
    const steps = [
      ...scene.steps.filter(({ at = 0 }) => at < end + DT / 2),
      ...(undoing?.detour.steps.map((step) => ({ at: rounded(end), ...step })) ?? []),
    ];
    const plugins = world.plugins.filter((one) => one !== this.watcher.plugin).map(({ id }) => id);
    const seconds = secondsOf(world.steps + 1);
    return { fault, scene: { splodge: 1, about: fault, seed: this.seed, plugins, seconds, steps } };
  }

  private run(scene: Scene, between?: () => string | undefined): string | undefined {
    const { world, watcher } = this;
    const audit = new Audit(world, this.signed);
    const glance = (): string | undefined => audit.tiles() ?? audit.things() ?? audit.drawing();
    watcher.watch(world);
    try {
      const player = new ScenePlayer(scene, world);
      while (!player.isOver) {
        player.step();
        this.played++;
        const [harm] = watcher.harms;
        const fault =
          harm ??
          (world.steps % GLANCE === 0 ? glance() : undefined) ??
          (world.steps % COUNT === 0 ? audit.books() : undefined) ??
          between?.();
        if (fault) return fault;
      }
      return glance() ?? audit.books() ?? audit.state();
    } catch (error) {
      // A scene is told when a page is too full for what it places. That ends the game, and is no fault.
      if (error instanceof InputError && error.place.startsWith('steps[') && world.steps > 0)
        return undefined;
      return `it threw ${error}`;
    }
  }
}

const rounded = (seconds: number): number => Math.round(seconds * 1000) / 1000;
const secondsOf = (steps: number): number => rounded(steps * DT);
