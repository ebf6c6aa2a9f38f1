import { DT, field, InputError, onceOnPage, SHOW_STAGE } from '@splodge/kernel';
import { cos, sin } from '@splodge/math';
import type { Bodies } from '@splodge/plugin-bodies';
import { isEmpty, LOAD_SIZE, type Paper } from '@splodge/plugin-paper';
import type { Tilt } from '@splodge/plugin-tilt';
import * as v from 'valibot';
import { ROPE, SHOWN_PER_POINT } from '../figures';
import type { StringsContext } from '../state';
import { glueDown } from './gluing';
import { LINK, lengthOf, MOST_POINTS, RADIUS } from './rope';
import { DEFAULT_COLOUR, MOST_ROPES, payOut, Ropes } from './ropes';
import { Stepper } from './stepper';
import { stringTool } from './tool';

const LEVEL = { x: 0, y: 0 };
/** Steps between two looks at the glue. */
const GLUE_PERIOD = 8;
/** Cells² over which what a point carries is shown. */
const STAIN_AREA = 2 * Math.PI * RADIUS * LINK;

const PLACE_FIELDS = {
  length: v.optional(field.between(LINK, LINK * (MOST_POINTS - 1)), 120),
  colour: v.optional(field.colour, DEFAULT_COLOUR),
};

export function setUpLengths(
  context: StringsContext,
  paper: Paper,
  bodies: Bodies | undefined,
  tilt: Tilt | undefined,
): void {
  const { hooks, state } = context;
  const ropes = new Ropes(context, paper);
  const stepper = new Stepper(context, paper, bodies, tilt?.slope ?? LEVEL);
  const shown = new Float32Array(SHOWN_PER_POINT * MOST_POINTS);

  context.onStep('matter', () => stepper.wake(), { after: ['paper'] });
  // A string follows loose things, so they move first.
  context.onStep('things', () => stepper.step(), { after: ['bodies'] });
  context.onContact(
    'loose',
    (foot) => {
      if (foot.takes === 'everything') ropes.rubOut(foot);
      else stepper.read(foot);
    },
    { after: ['bodies'] },
  );
  if (bodies) {
    const glue = (seconds: number): void => {
      for (const rope of state.ropes) glueDown(rope, seconds, paper, bodies);
    };
    context.onStep('fade', () => {
      if (context.clock.step % GLUE_PERIOD === 0) glue(GLUE_PERIOD * DT);
    });
    context.on(hooks.skip, glue, { before: ['paper'] });
    // A later stage, by when the glue has dried.
    context.on(hooks.skip, () => glue(0), 1);
  }
  context.tool(onceOnPage(stringTool(context, ropes)));
  context.kind({
    id: 'string',
    fields: PLACE_FIELDS,
    check() {
      if (ropes.isFull) throw new InputError(`a page holds at most ${MOST_ROPES} strings`, 'kind');
    },
    place({ id, x, y, angle, length, colour }) {
      const links = Math.round(length / LINK);
      const half = (links * LINK) / 2;
      const rope = ropes.begin(x - half * cos(angle), y - half * sin(angle), colour, id);
      payOut(rope, links, angle);
    },
  });

  context.on(paper.hooks.census, (count) => {
    for (const { loads } of state.ropes) count(loads);
  });
  context.on(hooks.look, (look) => {
    for (const rope of state.ropes) {
      const { id, count, x, y, lastX, lastY } = rope;
      const middle = count >> 1;
      // biome-ignore format: its middle, its ends, and how it is
      look.add({
        id, kind: 'string', x: x[middle], y: y[middle], z: 0, radius: RADIUS,
        vx: (x[middle] - lastX[middle]) / DT, vy: (y[middle] - lastY[middle]) / DT,
        startX: x[0], startY: y[0], endX: x[count - 1], endY: y[count - 1],
        length: lengthOf(rope), held: rope.holds.length > 0, asleep: rope.awake === 0,
        ...(rope.bond.glue > 0 && { stuck: true }),
      });
    }
  });
  context.on(
    hooks.show,
    (list) => {
      for (const rope of state.ropes) {
        for (let point = 0; point < rope.count; point++) {
          const at = point * LOAD_SIZE;
          const stain = isEmpty(rope.loads, at) ? 0 : paper.colourOf(rope.loads, STAIN_AREA, at);
          shown[SHOWN_PER_POINT * point] = rope.x[point];
          shown[SHOWN_PER_POINT * point + 1] = rope.y[point];
          shown[SHOWN_PER_POINT * point + 2] = stain & 0xffffff;
          shown[SHOWN_PER_POINT * point + 3] = (stain >>> 24) / 255;
        }
        list.add(ROPE, rope, shown.subarray(0, SHOWN_PER_POINT * rope.count));
      }
    },
    SHOW_STAGE.draped,
  );
}
