import { DT } from '@splodge/kernel';
import { approach, cos, hypot, sin } from '@splodge/math';
import { type Doodle, type Kit, onPage } from './mind';

/** A pupil is a weight on a spring: its stiffness in 1/s², its damping in 1/s, and its kick from each cell/s that the head gains. */
const SPRING = { stiffness: 130, damping: 4.5, kick: 0.1 };
/** Seconds that a blink lasts. */
const BLINK = 0.16;

/** The pupils swing towards what it has noticed, and rattle when it jerks. `gain` is its change of speed on the page. */
export function moveEyes(kit: Kit, doodle: Doodle, gainX: number, gainY: number): void {
  const { stance, rattle, sight, waits, build, doing } = doodle.mind;
  const upright = kit.upright();
  const eyes = onPage(doodle, build.eyes, upright);
  const far = hypot(sight.x - eyes.x, sight.y - eyes.y) + 15;
  const pullX = (SPRING.stiffness * DT * (sight.x - eyes.x)) / far - SPRING.kick * gainX;
  const pullY = (SPRING.stiffness * DT * (sight.y - eyes.y)) / far - SPRING.kick * gainY;
  const [c, s] = [cos(upright), sin(upright)];
  const jog =
    0.9 * stance.effort * sin(2 * stance.phase) + 2.5 * stance.flail * sin(23 * stance.age);
  rattle.x +=
    c * pullX +
    s * pullY +
    9 * stance.lean * stance.flail -
    (SPRING.stiffness * stance.pupilX + SPRING.damping * rattle.x) * DT;
  rattle.y +=
    c * pullY -
    s * pullX +
    jog -
    (SPRING.stiffness * stance.pupilY + SPRING.damping * rattle.y) * DT;
  stance.pupilX += rattle.x * DT;
  stance.pupilY += rattle.y * DT;
  const out = Math.max(1, hypot(stance.pupilX, stance.pupilY));
  stance.pupilX /= out;
  stance.pupilY /= out;

  waits.blink -= DT;
  if (waits.blink < -BLINK) waits.blink = kit.context.dice.between(1.5, 4.5);
  const isShut = waits.blink < 0 || doing === 'sleeping';
  stance.lids = approach(stance.lids, isShut ? 1 : 0, (doing === 'sleeping' ? 1.2 : 14) * DT);
  stance.goggle = approach(stance.goggle, 0, 1.3 * DT);
}
