// What a doodle does from moment to moment. Each act returns how much it hurries towards its goal.
import { DT, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { approach, cos, distance, hypot, sin, smoothstep } from '@splodge/math';
import type { Larder } from '@splodge/plugin-creatures';
import type { DoodlesEvent } from './events';
import { type Act, begin, type Doodle, isDoodle, type Kit, STAMINA, speak } from './mind';
import { keepGoalOnPage } from './moving';

const NOSE = { likes: { sweet: 1, sharp: -1 }, floor: 0.002 };
const MOUTH = { radius: 7, share: 0.6, volume: 40 };
/** Cells within which it sees food, and another doodle. */
const SIGHT = { food: 130, friend: 210 };
/** Steps between its looks for something better to do. */
const GLANCE = 40;
/** Seconds for which a new one lies still, while the last of it comes off the page. */
const STIRS = 0.25;
/** Seconds for which it looks for no food, once it has eaten or given up. */
const FULL = 5;
/** The acts that anything more interesting interrupts. */
const IDLE: readonly Act[] = ['resting', 'roaming', 'sniffing'];

export function isIdle({ mind }: Doodle): boolean {
  return IDLE.includes(mind.doing);
}

export class Acts {
  private readonly larder: Larder;

  constructor(private readonly kit: Kit) {
    this.larder = kit.creatures.createLarder({
      eats: { soft: 0.3, crumbs: 0.3, drink: 0.4 },
      avoids: ['salty', 'mouldy', 'badForPets'],
    });
  }

  /** Starts whatever comes next, if it is time to. */
  choose(doodle: Doodle, isThere: boolean): void {
    const { mind } = doodle;
    const { dice, clock } = this.kit.context;
    if (isIdle(doodle) && (clock.step + 7 * doodle.owner) % GLANCE === 0 && this.notice(doodle))
      return;
    const isJourney =
      mind.doing === 'roaming' || mind.doing === 'fleeing' || mind.doing === 'sniffing';
    if (mind.since < mind.until && !(isJourney && isThere && mind.since > 0.4)) return;
    if (mind.doing === 'sleeping') mind.waits.sleep = STAMINA;
    if (mind.doing === 'seeking') mind.waits.eat = FULL;
    if (mind.doing === 'resting' && mind.waits.sleep < 0) {
      begin(mind, 'sleeping', dice.between(20, 35));
      this.emit('dozed', doodle);
    } else if (mind.doing === 'resting' || mind.doing === 'waking') this.roam(doodle);
    else begin(mind, 'resting', dice.between(0.7, 2.4));
  }

  /** Carries on with its act for one step. */
  perform(doodle: Doodle): number {
    const { kit } = this;
    const { mind } = doodle;
    const { stance, since } = mind;
    const isBeat = (seconds: number): boolean => (since + DT / 2) % seconds < DT;
    switch (mind.doing) {
      case 'waking':
        return this.wake(doodle);
      case 'fleeing':
      case 'leaving':
        stance.flail = Math.max(stance.flail, 0.7);
        return 3;
      case 'coming':
        return distance(doodle, mind.goal) > 0.5 * doodle.radius ? 1.8 : 0;
      case 'seeking':
        if (distance(doodle, mind.sight) > doodle.radius + 14) return 1.5;
        begin(mind, 'eating', 2.4);
        return 0;
      case 'eating':
        stance.stretch -= 0.09 * (1 - cos(16 * since));
        stance.lean +=
          this.sideOf(doodle) * 0.22 * smoothstep(4 * Math.min(since, mind.until - since));
        if (isBeat(0.4)) this.bite(doodle);
        return 0;
      case 'meeting':
        return this.meet(doodle);
      case 'greeting':
        stance.flail = 1;
        stance.glad = since;
        if (isBeat(0.55) && since < 1.3) mind.jumpSpeed = 135;
        return 0;
      case 'giggling':
      case 'shaking':
        stance.flail = 1;
        stance.lean += 0.16 * sin(30 * since);
        if (mind.doing === 'shaking' && isBeat(0.1))
          kit.soles.shake(doodle, since > 0.7 ? 1 : 0.25);
        if (mind.doing === 'giggling' && isBeat(0.7)) speak(kit, doodle, 'doodle-giggle');
        return 0;
      case 'sleeping':
        stance.slept = since;
        stance.stretch -= smoothstep(since) * (0.13 + 0.035 * sin(2 * since));
        stance.lean += 0.12 * smoothstep(since);
        if (since > 1 && isBeat(Math.PI)) speak(kit, doodle, 'doodle-snore', 0.06);
        return 0;
      case 'lying':
        stance.alive = approach(stance.alive, 0, 3 * DT);
        stance.facing = approach(stance.facing, 1, 8 * DT);
        return 0;
      case 'resting':
        if (isBeat(0.8)) {
          const { dice } = kit.context;
          mind.sight.x = doodle.x + dice.between(-90, 90);
          mind.sight.y = doodle.y + dice.between(-120, 60);
        }
        return 0;
      default:
        return 1;
    }
  }

  /** It lies still, wriggles free, and jumps up with a shout. */
  private wake(doodle: Doodle): number {
    const { stance, since } = doodle.mind;
    const was = stance.alive;
    stance.alive = Math.max(was, smoothstep((since - STIRS) / 0.45));
    stance.lean += 0.14 * sin(22 * since) * 4 * stance.alive * (1 - stance.alive);
    stance.flail = stance.alive;
    if (was < 1 && stance.alive === 1) {
      doodle.mind.jumpSpeed = 150;
      stance.goggle = 1;
      speak(this.kit, doodle, 'doodle-hello');
    }
    return 0;
  }

  /** Returns whether it found something to do. */
  private notice(doodle: Doodle): boolean {
    const { creatures } = this.kit;
    const { mind } = doodle;
    if (creatures.isSplashed(doodle)) {
      begin(mind, 'shaking', 0.9);
      speak(this.kit, doodle, 'doodle-shake');
      this.emit('shook', doodle);
      return true;
    }
    const food =
      mind.waits.eat < 0 ? this.larder.look(doodle, SIGHT.food + doodle.radius) : undefined;
    if (food) {
      begin(mind, 'seeking', 8, food);
      return true;
    }
    const smell = creatures.sniff(NOSE, doodle);
    const strength = hypot(smell.x, smell.y);
    if (strength > 0.1 && (mind.waits.eat < 0 || smell.disliked > smell.liked)) {
      const far = 70 / strength;
      begin(mind, 'sniffing', 2, { x: doodle.x + far * smell.x, y: doodle.y + far * smell.y });
      keepGoalOnPage(this.kit, doodle, 0.6);
      return true;
    }
    if (mind.waits.greet > 0) return false;
    const friend = creatures.animals.find(
      (other): other is Doodle =>
        other !== doodle &&
        isDoodle(other) &&
        isIdle(other) &&
        other.mind.waits.greet < 0 &&
        distance(doodle, other) < SIGHT.friend,
    );
    if (!friend) return false;
    for (const [one, other] of [
      [doodle, friend],
      [friend, doodle],
    ]) {
      begin(one.mind, 'meeting', 6, other);
      one.mind.friend = other.owner;
      one.mind.waits.greet = this.kit.context.dice.between(20, 35);
    }
    return true;
  }

  private meet(doodle: Doodle): number {
    const { mind } = doodle;
    const friend = this.kit.creatures.animals.find(({ owner }) => owner === mind.friend);
    if (!friend) {
      mind.until = 0;
      return 0;
    }
    mind.goal.x = mind.sight.x = friend.x;
    mind.goal.y = mind.sight.y = friend.y;
    if (distance(doodle, friend) > 1.15 * (doodle.radius + friend.radius) + 10) return 1.2;
    begin(mind, 'greeting', 1.7);
    speak(this.kit, doodle, 'doodle-hello');
    this.emit('greeted', doodle);
    return 0;
  }

  private bite(doodle: Doodle): void {
    const { mind } = doodle;
    const food = this.larder.look(doodle, doodle.radius + 24);
    if (!food) {
      mind.until = Math.min(mind.until, mind.since + 0.3);
      return;
    }
    mind.sight.x = food.x;
    mind.sight.y = food.y;
    if (this.larder.bite(mind.sight, MOUTH) === 0) return;
    speak(this.kit, doodle, 'doodle-munch', 0.1);
    if (mind.waits.eat < 0) this.emit('ate', doodle);
    mind.waits.eat = FULL;
  }

  /** Of a few places, it goes to the one that is furthest to its left or right and least crowded. */
  private roam(doodle: Doodle): void {
    const { context, creatures } = this.kit;
    const { goal } = doodle.mind;
    const [c, s] = [cos(this.kit.upright()), sin(this.kit.upright())];
    let [best, most] = [{ ...goal }, Number.NEGATIVE_INFINITY];
    for (let tries = 0; tries < 4; tries++) {
      goal.x = context.dice.between(0, PAGE_WIDTH);
      goal.y = context.dice.between(0, PAGE_HEIGHT);
      keepGoalOnPage(this.kit, doodle);
      const crowd = creatures.animals.filter(
        (other) => distance(other, goal) < other.radius + doodle.radius,
      ).length;
      const worth =
        Math.min(170, Math.abs(c * (goal.x - doodle.x) + s * (goal.y - doodle.y))) - 50 * crowd;
      if (worth > most) [best, most] = [{ ...goal }, worth];
    }
    begin(doodle.mind, 'roaming', context.dice.between(4, 7), best);
  }

  /** 1 if what it is looking at is to its right on the screen, and −1 if to its left. */
  private sideOf({ x, y, mind: { sight } }: Doodle): number {
    const upright = this.kit.upright();
    return cos(upright) * (sight.x - x) + sin(upright) * (sight.y - y) < 0 ? -1 : 1;
  }

  private emit(event: DoodlesEvent, { id, kind }: Doodle): void {
    this.kit.context.emit(event, id, kind);
  }
}
