import type { Context } from '@splodge/kernel';
import { approach, atan2, hypot, type Vec2 } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import { type Creatures, type CreaturesEvent, fillPose, type Species } from '../public';
import { Flight, takeOff } from './flight';
import { Sitting } from './ground';
import { begin, createMind, FLY_FIGURE, type Fly, isAloft, type Mind } from './mind';
import { COATS, FEET, FLIGHT, FLY, LOUDNESS, NEAR_MISS, PATIENCE, WALK } from './numbers';

/** Steps from one hum to the next, which overlap into one buzz. */
const HUM = 15;
/** Steps for which a sweeping hand is one near miss. */
const ONE_MISS = 30;
/** Steps for which it sits on at a time, on a page that is left alone. */
const DOZE = 120;
/** Steps from one blink to the next, and that one lasts. */
const BLINK = { every: 173, lasts: 7 } as const;

function moveParts(mind: Mind): void {
  const { act } = mind;
  mind.buzz = approach(mind.buzz, isAloft(mind) ? 1 : 0, 0.2);
  mind.rub = approach(mind.rub, act === 'rubbing' ? 1 : 0, 0.15);
  mind.brush = approach(mind.brush, act === 'brushing' ? 1 : 0, 0.15);
  mind.sip = approach(mind.sip, act === 'sipping' ? 1 : 0, 0.12);
  mind.gaze = approach(mind.gaze, mind.glance, 0.15);
  mind.surprise = approach(mind.surprise, 0, 0.025);
  mind.blink = mind.clock % BLINK.every < BLINK.lasts && mind.surprise === 0 ? 1 : 0;
}

export function createFly(
  context: Context,
  creatures: Creatures,
  paper: Paper | undefined,
): Species<Mind> {
  const soles = creatures.createSoles(FEET);
  const flight = new Flight(context, creatures, paper);
  const sitting = new Sitting(context, creatures, paper, soles);
  const pose = { ...createMind(0, 0), x: 0, y: 0, z: 0, angle: 0, mess: 0, messCover: 0 };

  const dart = (fly: Fly, away: Readonly<Vec2>, speed: number): void => {
    const { x, y, owner, mind } = fly;
    mind.surprise = 1;
    if (fly.isLeaving) return;
    if (mind.act !== 'darting') context.sound('fly-zip', x, y, LOUDNESS.zip, owner);
    takeOff(fly, atan2(away.y, away.x), speed);
  };

  const hum = ({ x, y, vx, vy, owner, mind }: Fly): void => {
    const pitch = 0.85 + 0.1 * mind.coat + hypot(vx, vy) / 500;
    if (mind.clock % HUM === 0) context.sound('fly-buzz', x, y, LOUDNESS.buzz, owner, pitch);
  };

  return {
    ...FLY,
    createMind(animal) {
      const last = creatures.animals.filter(({ kind }) => kind === FLY.id).at(-1);
      const coat = last ? ((last as Fly).mind.coat + 1) % COATS : 0;
      const fly = Object.assign(animal, { mind: createMind(coat, animal.angle) });
      const speed = hypot(fly.vx, fly.vy);
      fly.z = fly.mind.floor = creatures.topAt(fly.x, fly.y);
      fly.mind.clock = BLINK.lasts + context.dice.below(BLINK.every - 2 * BLINK.lasts);
      if (speed > WALK.speed) takeOff(fly, atan2(fly.vy, fly.vx), speed);
      return fly.mind;
    },
    step(fly) {
      const { mind } = fly;
      if (!isAloft(mind)) sitting.step(fly);
      else if (flight.step(fly)) {
        sitting.land(fly);
        context.emit<CreaturesEvent>('landed', fly.id, fly.kind);
      } else hum(fly);
      moveParts(mind);
      mind.missed = Math.max(0, mind.missed - 1);
      mind.age++;
      mind.clock++;
    },
    startle: (fly, away) => dart(fly, away, FLIGHT.dart),
    dodge(fly, away, speed) {
      // What it can leave at its ease, such as smoke, was no near miss.
      if (speed > FLY.escape.least) {
        if (fly.mind.missed === 0) fly.fear += NEAR_MISS;
        fly.mind.missed = ONE_MISS;
      }
      dart(fly, away, speed);
    },
    leave: (fly, way) => takeOff(fly, atan2(way.y, way.x), FLIGHT.leave),
    enter(fly) {
      takeOff(fly, fly.angle, FLIGHT.cruise);
      fly.z = FLIGHT.height;
    },
    doze({ mind }) {
      if (isAloft(mind)) return;
      mind.restless = Math.max(mind.restless, DOZE);
      if (mind.age >= mind.span) begin(mind, 'looking', DOZE);
    },
    skip(fly, seconds) {
      // It waits for the smells to rise again before it gives up.
      fly.mind.patience = Math.max(PATIENCE.last / 2, fly.mind.patience - seconds);
    },
    show(fly, list) {
      list.add(FLY_FIGURE, fillPose(pose, fly, soles.colourOf(fly, 0)));
    },
    // Its wings and legs. In the air it is nearer to the eye, and so larger.
    outline: ({ z }, outline) => outline.add(12 * (1 + z / 110)),
    report: ({ mind, perch }) => ({ doing: mind.act, perched: perch !== 0 }),
  };
}
