import { createContact, definePlugin, fromPackage } from '@splodge/kernel';
import { type Body, bodies, footUnder } from '@splodge/plugin-bodies';
import manifest from '../package.json';
import { figureOf, ODDMENTS } from './oddments';
import { addDominoRuns } from './run';

export const oddments = definePlugin({
  id: 'oddments',
  ...fromPackage(manifest),

  setup(context): void {
    const loose = context.require(bodies);
    addDominoRuns(context, loose);
    for (const { id, build, madeOf, voice, most, pressure, firmness, plough } of ODDMENTS) {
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
        context.press(footUnder(foot, body, dx, dy, vz));
      };
      loose.define({
        id,
        build,
        madeOf,
        voice,
        most,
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
