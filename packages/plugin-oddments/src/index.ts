import { createContact, definePlugin } from '@splodge/kernel';
import { type Body, bodies } from '@splodge/plugin-bodies';
import { version } from '../package.json';
import { figureOf, ODDMENTS } from './oddments';

export const oddments = definePlugin({
  id: 'oddments',
  version,
  requires: { bodies: '^1.0.0' },

  setup(context): void {
    const loose = context.require(bodies);
    for (const { id, build, voice, pressure, firmness, plough } of ODDMENTS) {
      const { mass, radius, halfLength, height } = build;
      const foot = createContact({
        mass,
        radius,
        halfLength,
        height,
        pressure,
        firmness,
        plough,
        slip: 1,
        maker: id,
      });
      const press = (body: Body, dx: number, dy: number, vz: number): void => {
        foot.x = body.x;
        foot.y = body.y;
        foot.z = body.z;
        foot.angle = body.angle;
        foot.sweptX = dx;
        foot.sweptY = dy;
        foot.vx = body.vx;
        foot.vy = body.vy;
        foot.vz = vz;
        foot.owner = body.owner;
        context.press(foot);
      };
      loose.define({
        id,
        build,
        voice,
        create: () => null,
        moved: (body, dx, dy) => press(body, dx, dy, 0),
        landed: (body, speed) => press(body, 0, 0, -speed),
      });

      const figure = figureOf(id);
      const kin = loose.follow((body): body is Body => body.kind === id);
      context.on(context.hooks.show, (list) => {
        for (const body of kin) list.add(figure, body);
      });
    }
  },
});
