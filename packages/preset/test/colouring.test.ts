import { pages } from '@splodge/plugin-pages';
import { paints } from '@splodge/plugin-paints';
import { paper, spotAt } from '@splodge/plugin-paper';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';

function open(command) {
  const page = openPage([paper, paints, pages]).send(command);
  const { marks } = page.api(paper);
  const pour = (x, y, colour = '#1f6fe0') => page.tap('bucket', x, y, { colour }).wait(1);
  return { page, pour, isBlue: (x, y) => marks.coatAt(spotAt(x, y)) === 0xff1f6fe0 };
}

test("one tap fills a page's whole sky, and one fills all of its sun's rays", () => {
  const { pour, isBlue } = open({ do: 'page', name: 'dinosaur' });
  pour(454, 58, '#ffdf20');
  pour(200, 30);
  expect([isBlue(508, 4), isBlue(454, 20)]).toEqual([true, false]);
  pour(454, 20);
  const round = Array.from({ length: 11 }, (_, n) => (2 * Math.PI * n) / 11);
  const rays = round.map((angle) => isBlue(454 + 38 * Math.sin(angle), 58 - 38 * Math.cos(angle)));
  expect(rays).toEqual(round.map(() => true));
});

test('her own line holds the bucket where it stops short of a printed one', () => {
  const { page, pour, isBlue } = open({ do: 'page', lines: ['M0 200 L512 200'] });
  page.use(
    'felt-pen',
    [
      [300, 0],
      [300, 192],
    ],
    0.3,
    { size: 0.1 },
  );
  pour(100, 100);
  expect([isBlue(290, 190), isBlue(400, 100)]).toEqual([true, false]);
});

test('a gap in the lines of a picture that was brought still holds', () => {
  const bytes = Buffer.alloc(4 * 1024 * 768);
  for (let x = 0; x < 512; x += 0.5) if (Math.abs(x - 300) > 3) bytes[4 * spotAt(x, 200) + 3] = 255;
  const { page, pour, isBlue } = open({ do: 'page', name: 'cat' });
  page.send({ do: 'picture', as: 'lines', pixels: bytes.toString('base64') });
  pour(100, 100);
  expect([isBlue(300, 190), isBlue(300, 220)]).toEqual([true, false]);
});
