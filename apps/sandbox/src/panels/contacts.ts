import { CONTACT_STAGES, peakPressure } from '@splodge/kernel';
import { PALETTE } from '@splodge/view';
import type { Bench } from '../bench';
import { button, el, fill, heading, hint, table } from '../dom';
import type { ContactRecord, Trace } from '../engine/tracer';
import { brief, clock, flatten } from '../format';
import type { Panel } from './tabs';

const MOST_LISTED = 8;

function stagesOf({ visits }: Trace): HTMLElement {
  const stages = CONTACT_STAGES.map((stage) => {
    const here = visits.filter((visit) => visit.stage === stage);
    const readers = [...new Set(here.map(({ plugin }) => plugin))].join(', ');
    const lines = here.flatMap(({ plugin, did }) =>
      did.map((line, at) =>
        el('p', {}, at === 0 && here.length > 1 && el('b', {}, `${plugin} `), line),
      ),
    );
    const name = el('div', 'reading', el('span', {}, stage), el('b', {}, readers || 'nobody'));
    return el('li', lines.length > 0 ? 'acted' : here.length > 0 ? 'read' : '', name, ...lines);
  });
  return el('ol', 'stages', ...stages);
}

/** Lists contacts. Picking one goes back to its step, and plays that again with the tracer on. */
export function contactsPanel(bench: Bench): Panel {
  const [hardest, latest, trace] = [el('div', 'list'), el('div', 'list'), el('div')];

  const link = (sighting: ContactRecord): HTMLElement => {
    const { contact, moment, turn } = sighting;
    const follow = (): void => {
      bench.run?.tracer.follow(sighting);
      bench.seek(moment);
    };
    const detail = `pressure ${brief(peakPressure(contact))} · ${clock(moment)}`;
    const one = button(
      `Follow ${contact.maker}`,
      follow,
      el('span', {}, contact.maker),
      el('b', {}, detail),
    );
    const traced = bench.run?.tracer.trace;
    one.ariaCurrent = String(traced?.moment === moment && traced.turn === turn);
    one.className = 'reading';
    one.value = `${moment} ${turn}`;
    return one;
  };
  const list = (sightings: readonly ContactRecord[]): HTMLElement[] =>
    sightings.length > 0 ? sightings.slice(0, MOST_LISTED).map(link) : [hint('None.')];

  return {
    title: 'Contact',
    element: el(
      'div',
      {},
      hint('Pick a contact to rewind to it and follow it through the stages.'),
      heading("Each maker's hardest, lately"),
      hardest,
      heading('In this step'),
      latest,
      trace,
    ),
    refresh({ tracer }) {
      // A list that changes under the pointer cannot be clicked.
      if (!hardest.matches(':hover') || !bench.playback.isPlaying)
        fill(hardest, ...list([...tracer.hardest.values()].sort((a, b) => b.moment - a.moment)));
      fill(
        latest,
        ...(bench.playback.isPlaying ? [hint('Pause to list them.')] : list(tracer.latest)),
      );
      const traced = tracer.trace;
      if (!traced) return fill(trace);
      const title = el('h3', {}, `${traced.contact.maker} at ${clock(traced.moment)}`);
      fill(trace, title, stagesOf(traced), heading('The record'), table(flatten(traced.contact)));
    },
    draw(pen, { tracer, session }) {
      for (const { contact } of tracer.latest) pen.outline(contact, PALETTE.teal);
      if (tracer.trace?.moment !== session.now) return;
      const { contact } = tracer.trace;
      pen.outline(contact, PALETTE.red, 3);
      pen.tag(contact.x, contact.y + contact.radius, contact.maker);
    },
  };
}
