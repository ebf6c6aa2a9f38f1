import { type Plugin, type Snapshot, World } from '@splodge/kernel';
import { ScenePlayer, type SceneStep } from '@splodge/scene';
import { describe, expect, test } from 'vitest';
import { expectLedgerToClose } from '../checks';
import { type SetUp, setUpsOf, speciesOf, type Trouble, troublesOf } from './cases';
import { apiOf, type Creatures, Watcher } from './watcher';

/** Every way that animals are set out, against every kind of trouble that these plugins bring. */
export class HarmMatrix {
  readonly world: World;
  readonly setUps: readonly SetUp[];
  readonly troubles: readonly Trouble[];
  private readonly watcher = new Watcher();
  private readonly blank: Snapshot;
  private readonly starts = new Map<SetUp, Snapshot>();

  constructor(plugins: readonly Plugin[]) {
    this.world = new World({ plugins: [...plugins, this.watcher.plugin] });
    this.blank = this.world.snapshot();
    const species = speciesOf(this.world);
    if (species.length === 0)
      throw new Error('none of these plugins has an animal, so there is nothing to keep from harm');
    this.setUps = setUpsOf(this.world, species);
    this.troubles = troublesOf(this.world, species);
  }

  /** Returns the harm that was seen. Troubles take turns at which animal they aim for. */
  run(setUp: SetUp, trouble: Trouble): string[] {
    const { world, watcher, starts } = this;
    world.restore(starts.get(setUp) ?? this.blank);
    watcher.watch(world);
    if (!starts.has(setUp)) {
      this.play(setUp.seconds, setUp.steps);
      starts.set(setUp, world.snapshot());
    }
    const animals = apiOf<Creatures>(world, 'creatures')?.animals ?? [];
    const turn = this.troubles.indexOf(trouble);
    // A tool has three troubles in a row, so a plain remainder would always give one animal the taps.
    const { x, y } = animals[(turn + Math.floor(turn / 3)) % animals.length];
    this.play(trouble.seconds, trouble.at([x, y]));
    return [...watcher.harms];
  }

  private play(seconds: number, steps: readonly SceneStep[]): void {
    new ScenePlayer({ splodge: 1, seconds, steps }, this.world, { keepsEvents: false }).playTo();
  }
}

/**
 * Declares the test that no animal of these plugins is ever hurt. Unless `isWhole`, each trouble
 * meets only one set-up, in a fixed rotation that still covers them all.
 */
export function noHarm(plugins: readonly Plugin[], isWhole: boolean): HarmMatrix {
  const matrix = new HarmMatrix(plugins);
  const { setUps, troubles } = matrix;
  describe.each(setUps)('with $name', (setUp) => {
    const met = troubles.filter(
      (_, at) =>
        isWhole || (at + Math.floor(at / setUps.length)) % setUps.length === setUps.indexOf(setUp),
    );
    test.each(met)('$name hurts no animal', (trouble) => {
      const advice =
        'Animals are moved clear by `creatures`: report every press through `context.press`, and do not move an animal back under one in its `step` or `dodge`.';
      const harms = matrix.run(setUp, trouble);
      if (harms.length > 0) expect.fail(`An animal is hurt: ${harms.join('; ')}. ${advice}`);
      expectLedgerToClose(matrix.world);
    });
  });
  return matrix;
}
