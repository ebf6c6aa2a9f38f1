import './style.css';
import { followAddress } from './address';
import { Bench } from './bench';
import { button, el, tick } from './dom';
import { fileButtons } from './files';
import { contactsPanel } from './panels/contacts';
import { experimentPanel } from './panels/experiment';
import { inspectorPanel } from './panels/inspector';
import { layersPanel } from './panels/layers';
import { materialsPanel } from './panels/materials';
import { pluginsPanel } from './panels/plugins';
import { profilePanel } from './panels/profile';
import { scenesPanel } from './panels/scenes';
import { Tabs } from './panels/tabs';
import { worldPanel } from './panels/world';
import { Shelves } from './shelves';
import { createTimeline } from './timeline';
import { PointerControl } from './viewport/pointer-control';
import { Viewport } from './viewport/viewport';

/** Milliseconds between two refreshes of a panel. */
const GLANCE = 200;

const bench = new Bench();
const viewport = new Viewport();
const shelves = new Shelves(bench);
const pointing = new PointerControl(bench, viewport, shelves);
const timeline = createTimeline(bench);

const about = experimentPanel(bench, shelves);
const inspector = inspectorPanel(bench, pointing);
const library = new Tabs('What to open', [scenesPanel(bench), pluginsPanel(bench)]);
const instruments = new Tabs('Instruments', [
  about,
  inspector,
  layersPanel(bench, viewport),
  contactsPanel(bench),
  profilePanel(bench),
  materialsPanel(bench),
  worldPanel(bench),
]);

const message = el('p', { role: 'alert' });
const notice = el('div', { className: 'notice', hidden: true }, message);
notice.append(button('Dismiss', () => bench.onMessage(''), '×'));
bench.onMessage = (text) => {
  message.textContent = text;
  notice.hidden = text === '';
};
addEventListener('error', (event) => bench.onMessage(event.message));

const status = el('span', 'status', 'Nothing is open yet');
const sound = tick('Sound', false, (isOn) => viewport.setSound(isOn));
const title = el('h1', {}, el('b', {}, 'Splodge'), ' sandbox');
const whole = button('Whole page', () => viewport.camera.frame());
document.body.append(
  el('header', 'row', title, status, sound, whole, fileButtons(bench)),
  library.element,
  el('main', {}, viewport.element, notice, timeline.element, shelves.element),
  instruments.element,
);

let glanced = Number.NEGATIVE_INFINITY;
let lastSeen = '';
instruments.onChange = () => {
  glanced = Number.NEGATIVE_INFINITY;
  lastSeen = '';
};
viewport.markers.push((pen, run) => instruments.current.draw?.(pen, run));
pointing.onPin = (at) => {
  if (bench.run) inspector.pin(bench.run.session, at);
  instruments.show(inspector);
};
bench.onOpen((run, before) => {
  const { length } = run.session.world.plugins;
  status.textContent = `${run.source.name} · ${length} ${length === 1 ? 'plugin' : 'plugins'}`;
  instruments.onChange();
  viewport.show(run).catch((error) => bench.reportError(error));
  if (run.source === before?.source) return;
  viewport.camera.frame(run.experiment?.frame);
  if (run.experiment) instruments.show(about);
});

let last = performance.now();
function frame(now: number): void {
  requestAnimationFrame(frame);
  const isLive = bench.playback.goal === undefined;
  bench.tick(Math.max(0, now - last) / 1000);
  last = now;
  timeline.refresh();
  // A replay that is on its way shows nothing until it arrives.
  if (!bench.run || bench.playback.goal !== undefined) return;
  if (now - glanced > GLANCE) {
    glanced = now;
    instruments.current.refresh?.(bench.run);
    // Marks follow the pointer and the read-outs as well as the world.
    const seen = JSON.stringify([pointing.at, bench.run.session.revision]);
    viewport.isStale ||= seen !== lastSeen;
    lastSeen = seen;
  }
  viewport.draw(bench.run, isLive);
}
requestAnimationFrame(frame);

// For the browser's console, and for tests.
Object.assign(globalThis, { sandbox: { bench, viewport } });
void followAddress(bench);
