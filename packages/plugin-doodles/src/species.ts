import { DT, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { approach, clamp, hypot, lerp, sin, type Vec2 } from '@splodge/math';
import { MINDS, type Species } from '@splodge/plugin-creatures';
import type { FeetSpec } from '@splodge/plugin-paws';
import { Acts, isIdle } from './acts';
import { moveEyes } from './eyes';
import { DOODLE, FACE } from './figures';
import { begin, type Doodle, KIND, type Kit, type Mind, onPage, STAMINA, speak } from './mind';
import { keepGoalOnPage, makeRoom, move, turn } from './moving';
import { showStickers } from './stickers';

/** A round foot with three toes, whatever she drew. */
// biome-ignore format: a row for the numbers and one for the print
export const FEET: FeetSpec = {
  feet: 4, radius: 5, pressure: 0.2, mass: 0.2, spends: 0.14, coat: 900,
  shape: [{ x: -0.2, y: 0, radius: 0.6 }, { x: 0.85, y: 0, radius: 0.24 }, { x: 0.6, y: 0.62, radius: 0.22 }, { x: 0.6, y: -0.62, radius: 0.22 }],
};

/** Cells that it runs from a fright. */
const BOLT = 110;
/** Cells round its drawing that cover its swinging limbs and its eyes. */
const SWING = 5;
/** A stir that is too slight to startle it still catches its eye. */
const NOTICED = 0.12;
/** Seconds of a skip that find it asleep. */
const LONG_SKIP = 120;
/** Seconds that it sleeps on once she is back at a page that she had left. */
const SLOW_TO_WAKE = 0.8;

/** All of the species but how one comes and goes. */
export function createSpecies(kit: Kit): Omit<Species<Mind>, 'createMind' | 'fields'> {
  const acts = new Acts(kit);
  const isDown = ({ mind }: Doodle): boolean => mind.doing === 'lying' || mind.stance.alive < 1;

  const bolt = (doodle: Doodle, away: Readonly<Vec2>): void => {
    const { mind, x, y } = doodle;
    if (isDown(doodle) || doodle.isLeaving) return;
    if (mind.doing !== 'fleeing') {
      if (mind.doing === 'sleeping') mind.waits.sleep = STAMINA / 2;
      if (mind.jump === 0) mind.jumpSpeed = 130;
      mind.stance.goggle = 1;
      speak(kit, doodle, 'doodle-eek');
    }
    begin(mind, 'fleeing', 1.2, { x: x + BOLT * away.x, y: y + BOLT * away.y });
    keepGoalOnPage(kit, doodle, 0.7);
    mind.sight.x = x - BOLT * away.x;
    mind.sight.y = y - BOLT * away.y;
  };

  // biome-ignore format: its numbers in rows
  return {
    id: KIND, countsAs: ['prey', 'stranger'],
    radius: 30, height: 30, mass: 0.3, size: 11, stepsOver: 20,
    senses: { noise: 1, vibration: 1, motion: 0.5, threshold: 0.55, adaptSeconds: 2 },
    minds: MINDS.firmPress,
    escape: { least: 90, most: 200 },

    step(doodle, alarm) {
      const { mind, vx, vy } = doodle;
      const { stance, waits, build } = mind;
      if (doodle.heldBy && !isDown(doodle)) begin(mind, 'coming', 5, { x: doodle.fingerX, y: doodle.fingerY });
      else if (isIdle(doodle) && alarm.threat > NOTICED && hypot(alarm.awayX, alarm.awayY) > 0) {
        mind.sight.x = doodle.x - BOLT * alarm.awayX;
        mind.sight.y = doodle.y - BOLT * alarm.awayY;
      }
      stance.age += DT;
      stance.stretch = 0.018 * stance.alive * sin(3 * stance.age);
      stance.lean = stance.slept = stance.glad = 0;
      stance.flail = approach(stance.flail, 0, 3 * DT);
      const hurry = acts.perform(doodle);
      const isThere = move(kit, doodle, hurry);
      stance.scale = lerp(1, build.scale, stance.alive);
      if (!isDown(doodle)) turn(kit, doodle);
      if (!isDown(doodle) && mind.doing !== 'sleeping') makeRoom(kit, doodle);
      moveEyes(kit, doodle, doodle.vx - vx, doodle.vy - vy);
      mind.since += DT;
      waits.greet -= DT;
      waits.eat -= DT;
      waits.sleep -= DT;
      if (!doodle.isLeaving) acts.choose(doodle, isThere);
    },
    startle: bolt,
    dodge: bolt,
    stroke(doodle, hand) {
      const { mind } = doodle;
      if (isDown(doodle) || doodle.isLeaving) return;
      if (mind.doing !== 'giggling') begin(mind, 'giggling', 0, hand);
      mind.until = mind.since + 0.3;
      mind.waits.sleep = Math.max(mind.waits.sleep, STAMINA / 2);
      // It is only paper, so it goes where the hand does.
      doodle.x = clamp(doodle.x + hand.sweptX, 0, PAGE_WIDTH);
      doodle.y = clamp(doodle.y + hand.sweptY, 0, PAGE_HEIGHT);
    },
    leave: ({ mind, x, y }, way) => begin(mind, 'leaving', 0, { x: x + 2000 * way.x, y: y + 2000 * way.y }),
    enter(doodle, spot) {
      doodle.mind.stance.alive = 1;
      begin(doodle.mind, 'coming', 6, spot);
    },
    doze(doodle) {
      const { mind } = doodle;
      if (isIdle(doodle)) begin(mind, 'sleeping', 0);
      if (mind.doing === 'sleeping') mind.until = mind.since + SLOW_TO_WAKE;
    },
    skip({ mind }, seconds) {
      if (seconds < LONG_SKIP) return;
      mind.stance.alive = mind.stance.lids = 1;
      begin(mind, 'sleeping', 30);
    },
    outline(doodle, outline) {
      const { build, stance } = doodle.mind;
      const upright = kit.upright();
      outline.at(0, 0);
      for (const disc of build.discs) {
        const { x, y } = onPage(doodle, disc, upright);
        outline.add(stance.scale * disc.radius + SWING, x, y);
      }
    },
    coat: {
      isGroomed: true,
      feet: (doodle, isNeeded) => kit.soles.feetOf(doodle, isNeeded),
      spots(doodle, spots) {
        const { discs } = doodle.mind.build;
        spots.at(0, 0);
        for (const disc of discs.slice(0, 5)) {
          const { x, y } = onPage(doodle, { x: 0.7 * disc.x, y: 0.7 * disc.y }, kit.upright());
          spots.add(clamp(0.15 * doodle.radius, 3, 6), x, y);
        }
      },
      splashed({ mind }) {
        if (mind.doing === 'sleeping') mind.until = 0;
      },
    },
    show(doodle, list) {
      const { x, y, z, mind: { build, stance, stickers } } = doodle;
      const { piece, silhouette, eyes, eyeRadius } = build;
      const { columns, rows, pitch, words, hasSpine } = silhouette;
      const pose = { x, y, z, ...piece, columns, rows, pitch, hasSpine: Number(hasSpine), eyeX: eyes.x, eyeY: eyes.y, eyeRadius, ...stance };
      list.add(DOODLE, pose, words);
      showStickers(kit, doodle, list);
      if (stickers.length > 0) list.add(FACE, pose, words);
    },
    report: ({ mind }) => ({ doing: mind.doing, gait: mind.build.gait, asleep: mind.doing === 'sleeping' }),
  };
}
