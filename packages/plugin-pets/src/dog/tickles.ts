import { cellAt } from '@splodge/kernel';
import { cos, sin, TAU } from '@splodge/math';
import type { Material } from '@splodge/plugin-paper';
import { type Acts, RANK, type Urge } from '../acts/act';
import type { Kit } from '../kit';
import { at, begin, elapsed, type Mind, type Pet } from '../mind';
import { hop } from '../moving';

/** Seconds for which it squints at its nose before it sneezes. */
const TICKLE = 1.4;
const SNEEZE = 0.8;
/** A sleeping dog's breath: faint beside any food. */
const BREATH = { foul: 0.25, sweet: 0.08 } as const;
/** Cells round its nose that a breath fills, and seconds after it wakes for which that hangs in the air. */
const PUFF = 8;
const LINGERS = 12;

/** Dust that smells this sharp tickles from so many cells, and not again for so many seconds. */
const PEPPERY = { sharp: 0.5, reach: 36, rest: 8 };

/** How much a fly likes the nose of one that is awake, beside a sleeper's. */
const AWAKE_APPEAL = 0.3;
const STILL: ReadonlySet<string> = new Set(['sleeping', 'yawning', 'lying', 'sitting', 'standing']);

function isKeepingStill(mind: Mind): boolean {
  return STILL.has(mind.act) || (mind.act === 'sneezing' && elapsed(mind) < TICKLE);
}

/** Its nose, which smells faintly while it sleeps and tickles when something lands on it or sharp dust is near. */
export function createTickles(kit: Kit): { acts: Acts; urge: Urge; dustUrge: Urge } {
  const { context, creatures, paper, smells } = kit.world;

  if (smells) {
    context.on(smells.hooks.sources, (sources) => {
      for (const pet of creatures.animals) {
        if (!kit.owns(pet) || pet.mind.act !== 'sleeping') continue;
        const { x, y } = kit.noseOf(pet);
        sources.add(x, y, PUFF, BREATH);
        // It must not wake and go in search of its own breath.
        pet.mind.waits.sniff = LINGERS;
      }
    });
  }

  context.on(creatures.hooks.perches, (perches) => {
    for (const pet of creatures.animals) {
      if (!kit.owns(pet) || !isKeepingStill(pet.mind)) continue;
      const { x, y } = kit.noseOf(pet);
      const appeal = pet.mind.act === 'sleeping' ? 1 : AWAKE_APPEAL;
      perches.offer(pet.owner, x, y, kit.breed.numbers.height, appeal);
    }
  });

  const urge: Urge = {
    // A sleeper does not notice.
    rank: RANK.busy,
    stir(pet) {
      if (!creatures.sitterOn(pet.owner)) return false;
      begin(pet.mind, 'sneezing', TICKLE + 0.8);
      return true;
    },
  };

  const isPeppery = (dust?: Material): boolean => (dust?.smell?.sharp ?? 0) >= PEPPERY.sharp;
  const smellsPepper = (pet: Pet): boolean => {
    if (!paper.materials.used.some((one) => one.form === 'dust' && isPeppery(one))) return false;
    const { x, y } = kit.noseOf(pet);
    for (let far = PEPPERY.reach / 6; far <= PEPPERY.reach; far += PEPPERY.reach / 6) {
      for (let way = far; way < far + TAU; way += TAU / 12)
        if (isPeppery(paper.materialAt(cellAt(x + far * cos(way), y + far * sin(way)), 'dust')))
          return true;
    }
    return false;
  };
  const dustUrge: Urge = {
    rank: RANK.playing,
    stir(pet) {
      const { mind } = pet;
      if (mind.waits.sneeze || !smellsPepper(pet)) return false;
      mind.waits.sneeze = PEPPERY.rest;
      begin(mind, 'sneezing', TICKLE + 0.8);
      return true;
    },
  };

  const acts: Acts = {
    sneezing: {
      rank: RANK.called,
      step(pet, { looks }) {
        const { mind } = pet;
        const isTickled = elapsed(mind) < TICKLE;
        looks.crossEyed = looks.tip = isTickled ? 1 : 0;
        looks.mouth = elapsed(mind) > TICKLE - 0.4 && isTickled ? 0.7 : 0;
        looks.lids = looks.shiver = !isTickled && elapsed(mind) < TICKLE + 0.4 ? 1 : 0;
        if (!at(mind, TICKLE)) return;
        kit.say(pet, 'dog-sneeze', SNEEZE);
        kit.tell(mind.waits.sneeze ? 'sneezed-at-dust' : 'sneezed', pet);
        hop(pet, -70 * cos(pet.angle), -70 * sin(pet.angle), 90);
      },
    },
  };
  return { acts, urge, dustUrge };
}
