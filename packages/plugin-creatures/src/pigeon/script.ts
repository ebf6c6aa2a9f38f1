import type { Context } from '@splodge/kernel';
import { approach, atan2, clamp, direction, hypot, TAU, type Vec2, wrapAngle } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Alarm } from '@splodge/plugin-senses';
import type { Creatures, CreaturesEvent, Species } from '../public';
import { leaveDropping } from './dropping';
import { Feet } from './feet';
import { fly, follow, keepGoalOnPage, takeOff } from './flight';
import { chooseGoal, setGoal } from './goals';
import { Pottering, STRETCH, WIDEST_GLANCE } from './ground';
import { begin, createMind, type Mind, type Pigeon } from './mind';
import { BLOB, COAT, COATS, FEET, FLIGHT, LOUDNESS, NOSE, PIGEON, STIFLING, WALK } from './numbers';
import { outlinePigeon } from './outline';
import { createShow } from './show';

/** A threat above this turns its head, though it takes 0.5 to send it up. */
const CURIOUS = 0.22;
/** Cells to a goal that a leaving bird never reaches. */
const FAR_AWAY = 10_000;
/** Steps that a blink lasts. */
const BLINK = 8;
/** Steps for which it dozes at a time. */
const DOZE = 70;
/** Seconds in which any flight is over. */
const LONGEST_FLIGHT = 2;
/** Steps for which it keeps to one way out of bad air. */
const RETHINK = 30;
const NOWHERE: Vec2 = { x: 0, y: 0 };

export function createPigeon(
  context: Context,
  creatures: Creatures,
  paper: Paper | undefined,
): Species<Mind> {
  const { dice } = context;
  const soles = creatures.createSoles(FEET);
  const feet = new Feet(context, soles);
  const pottering = new Pottering(context, creatures, soles);
  const untilBlink = (): number => 70 + dice.below(200);

  const flee = (pigeon: Pigeon, away: Vec2, speed: number): void => {
    const { x, y, owner, mind } = pigeon;
    mind.surprise = 1;
    if (pigeon.isLeaving) return;
    if (mind.act !== 'flying') context.sound('pigeon-clap', x, y, LOUDNESS.clap, owner);
    takeOff(pigeon, away, speed);
    const far = dice.between(FLIGHT.least, FLIGHT.most);
    chooseGoal(pigeon, creatures.animals, atan2(away.y, away.x), far);
  };

  const settle = (pigeon: Pigeon): void => {
    pigeon.z = pigeon.vx = pigeon.vy = pigeon.vz = 0;
    begin(pigeon.mind, 'looking', 64);
    feet.gather(pigeon);
  };

  const heed = ({ angle, mind }: Pigeon, alarm: Alarm): void => {
    if (alarm.threat < CURIOUS || (alarm.awayX === 0 && alarm.awayY === 0)) return;
    const towards = wrapAngle(atan2(-alarm.awayY, -alarm.awayX) - angle);
    begin(mind, 'standing', 40);
    mind.glance = clamp(towards, -WIDEST_GLANCE, WIDEST_GLANCE);
  };

  const keepFromBadAir = (pigeon: Pigeon): void => {
    const { mind } = pigeon;
    const { x, y, disliked } = creatures.sniff(NOSE, pigeon);
    if (disliked > STIFLING.flies) {
      takeOff(pigeon, NOWHERE, 0);
      chooseGoal(pigeon, creatures.animals, atan2(y, x), FLIGHT.least);
    } else if (disliked > STIFLING.walks && (mind.act !== 'walking' || mind.age > RETHINK)) {
      chooseGoal(pigeon, creatures.animals, atan2(y, x), FLIGHT.least / 2);
      begin(mind, 'walking', 240);
    }
  };

  const moveFace = (mind: Mind): void => {
    if (--mind.blinkIn < 0) mind.blinkIn = untilBlink();
    mind.blink = (mind.blinkIn < BLINK || mind.act === 'dozing') && mind.surprise === 0 ? 1 : 0;
    mind.surprise = approach(mind.surprise, 0, 0.02);
    // A bird's head snaps from one look to the next.
    mind.gaze = approach(mind.gaze, mind.glance, 0.28);
  };

  const step = (pigeon: Pigeon, alarm: Alarm): void => {
    const { mind } = pigeon;
    if (pigeon.heldBy && mind.act !== 'flying') {
      takeOff(pigeon, NOWHERE, 0);
      context.sound('pigeon-coo', pigeon.x, pigeon.y, LOUDNESS.coo, pigeon.owner);
    }
    if (mind.act === 'flying') {
      if (pigeon.heldBy) follow(pigeon);
      else if (!pigeon.isLeaving) keepGoalOnPage(pigeon);
      if (fly(context, pigeon)) {
        settle(pigeon);
        feet.land(pigeon);
        context.emit<CreaturesEvent>('landed', pigeon.id, pigeon.kind);
      }
    } else {
      heed(pigeon, alarm);
      pottering.step(pigeon);
      feet.step(pigeon);
      keepFromBadAir(pigeon);
    }
    moveFace(mind);
    mind.age++;
  };

  return {
    ...PIGEON,
    createMind(animal) {
      const flock = creatures.animals.filter(({ kind }) => kind === PIGEON.id);
      const pigeon = { ...animal, mind: createMind(flock.length % COATS) };
      const speed = hypot(animal.vx, animal.vy);
      pigeon.mind.blinkIn = untilBlink();
      feet.gather(pigeon);
      if (speed > WALK.speed) {
        // One that is placed at speed is already in the air, and glides on for a second.
        takeOff(pigeon, direction({ x: 0, y: 0 }, animal.vx, animal.vy), speed);
        setGoal(pigeon, animal.x + animal.vx, animal.y + animal.vy);
      }
      return pigeon.mind;
    },
    step,
    startle: (pigeon, away) => flee(pigeon, away, FLIGHT.flee),
    dodge: flee,
    leave(pigeon, way) {
      const isDrivenOff = pigeon.fear > (PIGEON.fear?.limit ?? 0);
      if (isDrivenOff && paper) leaveDropping(paper, pigeon);
      takeOff(pigeon, way, FLIGHT.flee);
      pigeon.mind.goalX = pigeon.x + FAR_AWAY * way.x;
      pigeon.mind.goalY = pigeon.y + FAR_AWAY * way.y;
    },
    enter(pigeon, spot) {
      takeOff(pigeon, NOWHERE, 0);
      pigeon.z = FLIGHT.height;
      pigeon.vz = 0;
      setGoal(pigeon, spot.x, spot.y);
    },
    doze({ mind }) {
      if (mind.act === 'flying' || mind.age < mind.span) return;
      begin(mind, 'dozing', DOZE);
      mind.glance = 0;
    },
    skip(pigeon, seconds) {
      const { mind } = pigeon;
      if (seconds < LONGEST_FLIGHT || pigeon.heldBy) return;
      // A random walk gets as far as the root of the time that it has.
      const far = Math.min(200, 10 * Math.sqrt(seconds));
      if (mind.act === 'flying') keepGoalOnPage(pigeon);
      else chooseGoal(pigeon, creatures.animals, dice.between(0, TAU), far);
      pigeon.x = mind.goalX;
      pigeon.y = mind.goalY;
      mind.spread = mind.fan = mind.surprise = 0;
      settle(pigeon);
    },
    coat: {
      feet: (pigeon, isNeeded) => soles.feetOf(pigeon, isNeeded),
      spots({ x, y, angle, mind }, spots) {
        spots.at(x, y, angle + mind.sway);
        for (const [ahead, aside] of COAT) spots.add(BLOB, ahead, aside);
      },
      splashed({ mind }) {
        // It flaps the worst of it off.
        mind.surprise = 1;
        if (mind.act !== 'flying' && mind.act !== 'flapping') begin(mind, 'flapping', STRETCH);
      },
    },
    show: createShow(soles),
    outline: outlinePigeon,
    report: ({ mind }) => ({ doing: mind.act }),
  };
}
