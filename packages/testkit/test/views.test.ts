import { defineFigure, InputError } from '@splodge/kernel';
import { art, figureView } from '@splodge/view';
import { expect, test } from 'vitest';
import { findViewFaults } from '../src/faults';

const BELL = defineFigure('bell', ['x', 'y']);
const box = [-5, -5, 10, 10];
const disc = art(box, '<circle r="4"/>');
const NOTE = [{ wave: 'sine', from: 440, seconds: 0.1, gain: 0.5 }];

/** A tool that hangs bells, a kind that cries out at a blow, and a command that clears the page. */
const bells = {
  id: 'bells',
  version: '1.0.0',
  layers: { hum: { type: 'f32', cell: 8 } },
  state: () => ({ hung: [], birds: 0, isTolled: false }),
  setup(context) {
    const { state } = context;
    context.tool({
      id: 'hanger',
      checkWith(name) {
        if (name !== 'brass') throw new InputError(`no material called '${name}'`);
      },
      down({ x, y }) {
        state.hung.push({ x, y });
        context.sound('ding', x, y, 0.5);
        context.emit('discovered', 'first-bell', 'discovery');
      },
    });
    context.kind({ id: 'bird', place: () => void state.birds++ });
    context.on(context.hooks.jolt, ({ x, y }) => state.birds && context.sound('squawk', x, y, 1));
    context.command({ id: 'hush', fields: {}, run: () => state.hung.splice(0) });
    context.command({ id: 'toll', fields: {}, run: () => context.sound('dong', 0, 0, 1) });
    context.on(context.hooks.show, (list) => {
      for (const bell of state.hung) list.add(BELL, bell);
    });
  },
};

const entry = { label: 'Bell', shelf: 'toys', order: 0, icon: () => disc };
const item = { ...entry, id: 'bell', tool: 'hanger', with: 'brass' };
const button = { ...entry, id: 'quiet', command: { do: 'hush' } };
const hang = { do: 'use', tool: 'hanger', with: 'brass', path: [[9, 9]], seconds: 0.1 };
const card = { id: 'first-bell', label: 'A bell', scene: { seconds: 1, steps: [hang] } };
const drawing = (picture) => (painter) => painter.sprite(picture, { x: 0, y: 0 });
const overlay = { id: 'hum', layers: ['bells.hum'], draw: drawing(disc) };
const view = {
  id: 'bells',
  shelf: [item],
  buttons: [button],
  figures: [figureView(BELL, drawing(disc))],
  tools: { hanger: drawing(disc) },
  overlays: [overlay],
  cards: [card],
  voices: { ding: NOTE, squawk: NOTE },
};

async function faultsWith(change, scene) {
  const found = await findViewFaults({ plugins: [bells], views: [{ ...view, ...change }], scene });
  return found.map(({ place, reason }) => `${place}: ${reason}`);
}

const withItem = (change) => ({ shelf: [item, { ...item, id: 'other', ...change }] });
const withIcon = (body, size = box) => withItem({ icon: () => art(size, body) });
const withCard = (change) => ({ cards: async () => [{ ...card, ...change }] });
const withStep = (step) => withCard({ scene: { seconds: 1, steps: [step] } });
const torn = art(box, '<g><circle r="4"/>');

test('a view that fits its plugin has no fault', async () => {
  expect(await faultsWith({})).toEqual([]);
});

// biome-ignore format: a table
test.each([
  [withItem({ tool: 'hangar' }), "the shelf item 'other': no tool called 'hangar'; did you mean 'hanger'?"],
  [withItem({ tool: 'Hanger' }), "the shelf item 'other': no tool called 'Hanger'"],
  [withItem({ with: 'bras' }), "the shelf item 'other': no material called 'bras'"],
  [withItem({ tray: async () => [{ ...entry, with: 'tin' }] }), "the choice 'tin' of the shelf item 'other': no material called 'tin'"],
  [withItem({ tray: [{ ...entry, with: 'brass', icon: () => torn }] }), "the icon of the choice 'brass' of the shelf item 'other': has a broken SVG"],
  [withItem({ shelf: 'toy' }), "the shelf item 'other': no shelf called 'toy'"],
  [{ buttons: [{ ...button, command: { do: 'hash' } }] }, "the button 'quiet': command.do: no step called 'hash'"],
  [{ buttons: [{ ...button, command: { do: 'skip' } }] }, "the button 'quiet': command.seconds"],
  [{ tools: { hangar: drawing(disc) } }, "the picture of the tool 'hangar': no tool called"],
  [{ overlays: [{ ...overlay, layers: ['bell.hum'] }] }, "the overlay 'hum': no layer called 'bell.hum'"],
  [{ surfaces: [{ id: 'sheen', pictures: { uSheen: 'sheen' } }] }, "the surface 'sheen': no picture called 'sheen'"],
  [{ figures: [] }, "the figure 'bell': is shown, but the views have no figure called 'bell'"],
  [{ figures: [figureView(defineFigure('bell', ['y', 'x']), () => {})] }, "the figure 'bell': is shown with the fields x, y, but its view reads y, x"],
  [{ figures: [figureView(BELL, () => null.paint)] }, "the figure 'bell': Cannot read"],
  [{ voices: { dign: NOTE, squawk: NOTE } }, "the voice 'ding': is sounded, but the views have no voice called 'ding'; did you mean 'dign'?"],
  [{ voices: { ding: NOTE } }, "the voice 'squawk'"],
  [withIcon('<circle r=4/>'), "the icon of the shelf item 'other': has a broken SVG: unquoted attribute value"],
  [withIcon('<circle r="4/>'), 'has a broken SVG'],
  [withIcon('<circle r="4" r="5"/>'), 'duplicate attribute'],
  [withIcon('<use xlink:href="#a"/>'), 'unbound namespace prefix'],
  [withIcon('<text>fish & chips</text>'), 'has a broken SVG'],
  [withIcon(`<circle r="${0 / 0}"/>`), 'it has NaN in it, in `<circle r="NaN`'],
  [withIcon(`<g>${disc}</g>`), 'it has [object Object] in it'],
  [withIcon('<circle r="4"/>', [0, 0, 0, 9]), 'its box is [0, 0, 0, 9]'],
  [{ figures: [figureView(BELL, drawing(torn))] }, "the figure 'bell': has a broken SVG: a tag, a quote or an entity is left open"],
  [{ tools: { hanger: drawing(torn) } }, "the picture of the tool 'hanger': has a broken SVG"],
  [{ overlays: [{ ...overlay, draw: drawing(torn) }] }, "the overlay 'hum': has a broken SVG"],
  [withCard({ picture: () => torn }), "the picture of the card 'first-bell': has a broken SVG"],
  [withCard({ picture: (iconOf) => iconOf('bel') }), "the card 'first-bell': picture: no shelf item called 'bel'"],
  [withCard({ needs: ['bels'] }), "the card 'first-bell': needs: no view called 'bels'"],
  [withCard({ id: 'first-bel' }), "the card 'first-bel': its scene does not earn it"],
  [withStep({ ...hang, tool: 'hangar' }), "the card 'first-bell': scene.steps[0].tool: no tool called 'hangar'"],
  [withStep({ do: 'place', kind: 'bird', x: 9, y: 9 }), 'scene.steps[0]: is not the use of a shelf item'],
].map(([change, message]) => [message, change]))('it finds: %s', async (message, change) => {
  expect(await faultsWith(change)).toEqual([expect.stringContaining(message)]);
});

test('a voice that only a scene brings out is found, even at its first moment', async () => {
  const scene = { splodge: 1, seconds: 0, steps: [{ do: 'toll' }] };
  expect(await faultsWith({}, scene)).toEqual([expect.stringContaining("the voice 'dong'")]);
});

test('a card whose plugins are left out of a short list is no fault', async () => {
  const drums = { id: 'drums', shelf: [{ ...entry, id: 'drum', tool: 'drum' }] };
  const views = [drums, { ...view, ...withStep({ ...hang, tool: 'drum', with: undefined }) }];
  expect(await findViewFaults({ plugins: [bells], views, ids: ['bells'] })).toEqual([]);
});
