import { type Context, DT, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { approach, atan2, clamp, hypot } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import { type Creatures, depthInPage, fillPose, type Species } from '../public';
import { Crawling } from './crawl';
import { begin, createMind, type Mind, SNAIL_FIGURE, type Snail, setGoal } from './mind';
import { BLOB, COATS, FOOT, LOUDNESS, MARGIN, ON_SHELL, REACH, SNAIL, TUCK } from './numbers';
import { outlineSnail } from './outline';
import { moveParts } from './parts';

/** Cells up that a finger carries it, and the share of the way to the finger that it goes in a step. */
const CARRIED = { height: 10, share: 0.35 } as const;
/** The share of its speed that a skidding shell keeps in a step. */
const SKID = 0.88;

export function createSnail(
  context: Context,
  creatures: Creatures,
  paper: Paper | undefined,
): Species<Mind> {
  const soles = creatures.createSoles(FOOT);
  const crawling = new Crawling(context, creatures, paper, soles);
  const pose = { ...createMind(0, 0), x: 0, y: 0, z: 0, angle: 0, mess: 0, messCover: 0 };

  const tuckIn = (snail: Snail): void => {
    const { x, y, owner, mind } = snail;
    if (mind.act !== 'tucked') {
      context.sound('snail-tuck', x, y, LOUDNESS.tuck, owner);
      snail.vx = snail.vy = 0;
      mind.surprise = mind.wobble = 1;
    }
    begin(mind, 'tucked', TUCK.stays);
  };

  const carry = (snail: Snail): void => {
    // One that the finger has only just brought arrives in its shell.
    if (snail.mind.clock === 0) snail.mind.out = snail.mind.leftStalk = snail.mind.rightStalk = 0;
    tuckIn(snail);
    snail.mind.span = TUCK.stays / 3;
    snail.vx = snail.vy = 0;
    if (snail.dodging > 0) return;
    snail.x += CARRIED.share * (snail.fingerX - snail.x);
    snail.y += CARRIED.share * (snail.fingerY - snail.y);
  };

  const hide = (snail: Snail): void => {
    const { x, y, owner, mind } = snail;
    if (depthInPage(x + snail.vx * DT, y + snail.vy * DT) < snail.radius) snail.vx = snail.vy = 0;
    snail.x += snail.vx * DT;
    snail.y += snail.vy * DT;
    const kept = hypot(snail.vx, snail.vy) > 1 ? SKID : 0;
    snail.vx *= kept;
    snail.vy *= kept;
    if (mind.age < mind.span) return;
    if (mind.act === 'peeping') begin(mind, 'crawling', 480);
    else {
      begin(mind, 'peeping', TUCK.out);
      context.sound('snail-peep', x, y, LOUDNESS.peep, owner);
    }
  };

  const step = (snail: Snail): void => {
    const { mind } = snail;
    mind.isCalled &&= snail.heldBy !== 0;
    const isCarried = snail.heldBy !== 0 && !mind.isCalled;
    if (mind.isCalled) setGoal(mind, snail.fingerX, snail.fingerY);
    if (isCarried) carry(snail);
    else if (mind.act === 'tucked' || mind.act === 'peeping') hide(snail);
    else crawling.step(snail);
    snail.z = approach(snail.z, isCarried ? CARRIED.height : 0, 1.5);
    moveParts(mind, context.dice);
    snail.halfLength = REACH * mind.out;
    mind.age++;
    mind.clock++;
  };

  return {
    ...SNAIL,
    createMind({ angle }) {
      const last = creatures.animals.filter(({ kind }) => kind === SNAIL.id).at(-1);
      return createMind(last ? ((last as Snail).mind.coat + 1) % COATS : 0, angle);
    },
    step,
    startle(snail, away) {
      tuckIn(snail);
      snail.mind.heading = atan2(away.y, away.x);
    },
    dodge(snail, away, speed) {
      tuckIn(snail);
      snail.vx = speed * away.x;
      snail.vy = speed * away.y;
      snail.mind.wobble = 1;
      if (!snail.isLeaving) snail.mind.heading = atan2(away.y, away.x);
    },
    call(snail) {
      const { x, y, fingerX, fingerY, mind } = snail;
      mind.isCalled = hypot(fingerX - x, fingerY - y) > snail.radius + 2 * REACH;
      mind.hasGoal = false;
      if (mind.isCalled) setGoal(mind, fingerX, fingerY);
      else tuckIn(snail);
    },
    leave(snail, way) {
      snail.mind.heading = atan2(way.y, way.x);
    },
    enter({ angle, mind }, { x, y }) {
      begin(mind, 'crawling', 480);
      mind.heading = angle;
      setGoal(mind, clamp(x, MARGIN, PAGE_WIDTH - MARGIN), clamp(y, MARGIN, PAGE_HEIGHT - MARGIN));
    },
    doze(snail) {
      if (snail.mind.act !== 'tucked') snail.vx = snail.vy = 0;
      begin(snail.mind, 'tucked', TUCK.stays / 3);
    },
    skip(snail, seconds) {
      const { mind } = snail;
      // It dozes where it is, or where it was going, and is just waking.
      if (seconds < TUCK.stays * DT || snail.heldBy) return;
      if (depthInPage(snail.x, snail.y) < 0 && mind.hasGoal) {
        snail.x = mind.goalX;
        snail.y = mind.goalY;
      }
      mind.out = mind.leftStalk = mind.rightStalk = snail.vx = snail.vy = 0;
      begin(mind, 'peeping', TUCK.out);
    },
    coat: {
      spots(_snail, spots) {
        for (const [ahead, aside] of ON_SHELL) spots.add(BLOB, ahead, aside);
      },
    },
    show(snail, list) {
      list.add(SNAIL_FIGURE, fillPose(pose, snail, soles.colourOf(snail, 0)));
    },
    outline: outlineSnail,
    report: ({ mind }) => ({ doing: mind.act }),
  };
}
