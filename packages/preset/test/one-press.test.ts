import { CONTACT_STAGES, createContact, definePlugin } from '@splodge/kernel';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const ALL = [0, 0, 512, 384];

/** For each stage, something that only its listener changes. */
const SIGNS = {
  paper: (page) => page.look([100, 150, 20, 20]).paper.goop,
  flames: (page) => page.thing('candle').lit,
  bubbles: (page) => page.happened('popped', 'bubble').length,
  foam: (page) => page.look(ALL).foam,
  bits: (page) => page.thing('confetti').x,
  creatures: (page) => page.happened('dodged').length,
  vessels: (page) => page.thing('bottle').sealed,
  loose: (page) => page.thing('block').vx,
  plants: (page) => page.look(ALL).living.bend,
  airborne: (page) => page.thing('ball').vx,
  sticks: (page) => page.thing('toothpick').snapped,
  mould: (page) => JSON.stringify(page.look(ALL).living).replace(/"bend":[^,}]*/, ''),
};

test('one press reaches the twelve stages in order, and a real listener answers at each', () => {
  let afterStage = () => {};
  // Its id sorts last, so at every stage it runs after the real listeners.
  const witness = definePlugin({
    id: 'witness',
    version: '1.0.0',
    setup(context) {
      // Half-way between each stage and the next.
      for (const [at, stage] of CONTACT_STAGES.entries())
        context.on(context.hooks.contact, (contact) => afterStage(stage, contact), at + 0.5);
    },
  });
  const page = openPage([...plugins, witness]);
  page
    .spread('bread', [330, 160], 22, 1)
    .spread('water', [250, 230], 12, 0.4)
    .place('cress', 250, 230);
  page.wait(4).send({ do: 'skip', seconds: 3 * 86_400 });
  page.spread('paint', [110, 160], 8, 2);
  for (const material of ['baking-soda', 'dish-soap', 'vinegar'])
    page.spread(material, [200, 160], 8, 0.6);
  page.wait(1);
  page
    .place('candle', 120, 230)
    .place('bubble', 150, 160, { id: 'bubble' })
    .place('confetti', 160, 230);
  page.place('pigeon', 270, 160).place('cola-bottle', 200, 235, { id: 'bottle', sealed: true });
  page
    .place('block', 310, 235)
    .place('tennis-ball', 360, 225, { id: 'ball', z: 20 })
    .place('toothpick', 390, 190);

  const read = () =>
    Object.fromEntries(Object.entries(SIGNS).map(([stage, sign]) => [stage, sign(page)]));
  const answers = [];
  let before = read();
  afterStage = (stage, { maker }) => {
    if (maker !== 'the press' || stage === 'observers') return;
    const now = read();
    answers.push([stage, now[stage] !== before[stage]]);
    before = now;
  };
  const sweep = { x: 370, y: 195, sweptX: 260, vx: 300, slip: 1, radius: 60, height: 60 };
  page.probe.press(
    createContact({ ...sweep, pressure: 2, firmness: 0.6, mass: 2, plough: 1, maker: 'the press' }),
  );

  expect(answers).toEqual(Object.keys(SIGNS).map((stage) => [stage, true]));
  expectLedgerToClose(page.world);
});

test('a single tap of the hand breaks a yolk, pops a bubble and shoves a cup', () => {
  const page = openPage(plugins);
  page.place('egg-yolk', 232, 212, { id: 'yolk' }).place('bubble', 245, 178, { id: 'bubble' });
  page.place('paper-cup', 278, 200, { id: 'cup' }).tap('hand', 250, 200, { size: 1 }).wait(0.5);
  expect(page.happened('burst', 'yolk')).toHaveLength(1);
  expect(page.happened('popped', 'bubble')).toHaveLength(1);
  expect(page.thing('cup').x).toBeGreaterThan(279);
});

test('a slap beside confetti blows it away, untouched', () => {
  const page = openPage(plugins).place('confetti', 275, 200).tap('hand', 250, 200).wait(2);
  expect(page.thing('confetti').x).toBeGreaterThan(283);
});
