import { DT, defineFigure, definePlugin, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { atan2, clamp, cos, hypot, sin, type Vec2, wrapAngle } from '@splodge/math';
import { type Animal, creatures, depthInPage, MINDS, type Shod } from '@splodge/plugin-creatures';
import { type FeetSpec, PAW_PRINT } from '@splodge/plugin-paws';
import type { Nose } from '@splodge/plugin-smells';
import { art, figureView, PALETTE, tones, type View } from '@splodge/view';

/** `hurries` is the seconds for which it runs along `heading`, whatever it smells. */
type Mind = Shod & Record<'heading' | 'hurries' | 'walked', number>;

const FIGURE = defineFigure('hedgehog', ['x', 'y', 'angle', 'walked']);
const NOSE: Nose = { likes: { sweet: 1, sharp: -1 }, floor: 0.002 };
// biome-ignore format: one row
const FEET: FeetSpec = { feet: 2, shape: PAW_PRINT, radius: 3, pressure: 0.2, mass: 0.2, spends: 0.15 };
/** Cells/s, and the cells from one footfall to the next. */
const SPEED = { ambling: 24, hurrying: 70 };
const STRIDE = 7;

export const hedgehog = definePlugin({
  id: 'hedgehog',
  version: '1.0.0',
  requires: { creatures: '^1.0.0', paws: '^1.0.0', smells: '^1.0.0' },
  setup(context): void {
    const herd = context.require(creatures);
    const soles = herd.createSoles(FEET);
    const hurry = ({ mind }: Animal<Mind>, way: Vec2) => {
      mind.heading = atan2(way.y, way.x);
      mind.hurries = 1;
    };
    const chooseWay = (hog: Animal<Mind>) => {
      const { x, y, mind } = hog;
      const sniff = herd.sniff(NOSE, hog);
      if (hog.heldBy) mind.heading = atan2(hog.fingerY - y, hog.fingerX - x);
      else if (depthInPage(x, y) < 30)
        mind.heading = atan2(PAGE_HEIGHT / 2 - y, PAGE_WIDTH / 2 - x);
      else if (hypot(sniff.x, sniff.y) > 0.1) mind.heading = atan2(sniff.y, sniff.x);
      else mind.heading += 0.08 * context.dice.bell();
    };
    const step = (hog: Animal<Mind>) => {
      const { mind, owner } = hog;
      if (!hog.isLeaving) mind.hurries = Math.max(0, mind.hurries - DT);
      if (mind.hurries === 0) chooseWay(hog);
      hog.angle = wrapAngle(hog.angle + clamp(wrapAngle(mind.heading - hog.angle), -0.1, 0.1));
      const speed = (mind.hurries > 0 ? SPEED.hurrying : SPEED.ambling) * soles.pace(hog);
      hog.vx = speed * cos(hog.angle);
      hog.vy = speed * sin(hog.angle);
      hog.x += hog.vx * DT;
      hog.y += hog.vy * DT;

      const strides = Math.floor(mind.walked / STRIDE);
      mind.walked += speed * DT;
      if (Math.floor(mind.walked / STRIDE) === strides) return;
      const { x, y, angle } = hog;
      const foot = strides % 2;
      const aside = foot ? 6 : -6;
      soles.tread(hog, foot, {
        x: x - aside * sin(angle),
        y: y + aside * cos(angle),
        angle,
        owner,
      });
    };
    // biome-ignore format: its size in a row
    herd.add<Mind>({
      id: 'hedgehog', radius: 17, height: 16, size: 10,
      senses: { noise: 1, vibration: 1, motion: 0.5, threshold: 0.5, adaptSeconds: 1.5 },
      minds: MINDS.lightTouch,
      escape: { least: 70, most: 140 },
      tool: { most: 3 },
      createMind: ({ angle }) => ({ heading: angle, hurries: 0, walked: 0, soles: null }),
      step,
      startle: hurry,
      dodge: hurry,
      leave: hurry,
      enter: (hog, spot) => hurry(hog, { x: spot.x - hog.x, y: spot.y - hog.y }),
      show: (hog, list) => list.add(FIGURE, { ...hog, ...hog.mind }),
    });
  },
});

const [coat, face] = [tones('#8a6242'), tones('#ecd2a8')];
const spines = (size: number, fill: string) => {
  const points = Array.from({ length: 44 }, (_, n) => {
    const [angle, out] = [(n * Math.PI) / 22, size * (n % 2 ? 0.82 : 1)];
    return `${-3 + 1.1 * out * cos(angle) - (n % 2 ? 0 : 1.5)},${0.9 * out * sin(angle)}`;
  });
  return `<polygon points="${points.join(' ')}" fill="${fill}" stroke="${coat.outline}" stroke-width=".5"/>`;
};
// It faces +x.
const picture = art(
  [-23, -16, 47, 32],
  `<path d="M6-8Q16-7 21 0Q16 7 6 8Z" fill="${face.base}" stroke="${face.outline}" stroke-width=".6"/>
  ${spines(15, coat.shade)}${spines(11, coat.base)}${spines(7, coat.shade)}
  <g fill="${PALETTE.ink}"><circle cx="21" r="1.8"/><circle cx="15" cy="-2.8" r="1.1"/><circle cx="15" cy="2.8" r="1.1"/></g>`,
);

// biome-ignore format: a row for each entry
export const hedgehogView: View = {
  id: 'hedgehog',
  shelf: [{ id: 'hedgehog', label: 'Hedgehog', shelf: 'animals', order: 46, icon: () => picture, tool: 'hedgehog', draggable: true }],
  figures: [figureView(FIGURE, (painter, { x, y, angle, walked }) => {
    painter.roundShadow(x, y, 15, 0);
    painter.sprite(picture, { x, y, angle: angle + 0.07 * sin((Math.PI * walked) / STRIDE), band: 'animals' });
  })],
};
