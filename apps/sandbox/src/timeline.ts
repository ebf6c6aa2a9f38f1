import { STEPS_PER_SECOND } from '@splodge/kernel';
import type { Bench } from './bench';
import { button, el } from './dom';
import { clock } from './format';
import { bindKeys } from './keys';

const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4];

/** On a box of 16 × 16. */
const ICONS = {
  restart: 'M8 3a5 5 0 1 1-5 5H1a7 7 0 1 0 2.1-5L1 1v5.5h5.5L4.5 4.4A5 5 0 0 1 8 3z',
  back: 'M3 3h2v10H3zM13 3v10L6 8z',
  play: 'M4 2v12l10-6z',
  pause: 'M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z',
  on: 'M11 3h2v10h-2zM3 3v10l7-5z',
};

function icon(name: keyof typeof ICONS): HTMLElement {
  const svg = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  return el('span', { className: `icon ${name}`, innerHTML: svg });
}

/** Play, pause, step, speed and rewind, with their keys. */
export function createTimeline(bench: Bench): { element: HTMLElement; refresh(): void } {
  const { playback } = bench;
  const toggle = (): void => {
    playback.isPlaying = !playback.isPlaying;
  };
  const restart = (): void => void bench.restart();
  const play = button('Play', toggle, icon('play'), icon('pause'));
  play.className = 'main playing';
  const slider = el('input', { type: 'range', min: '0', ariaLabel: 'Step' });
  slider.oninput = () => bench.seek(slider.valueAsNumber);
  const speeds = SPEEDS.map((value) => new Option(`${value}×`, `${value}`, false, value === 1));
  const speed = el('select', { ariaLabel: 'Speed' }, ...speeds);
  speed.onchange = () => {
    playback.speed = Number(speed.value);
  };
  const time = el('span', 'time');

  const stride = ({ shiftKey }: KeyboardEvent): number => (shiftKey ? STEPS_PER_SECOND : 1);
  bindKeys({
    ' ': toggle,
    ArrowLeft: (event) => bench.stepBy(-stride(event)),
    ArrowRight: (event) => bench.stepBy(stride(event)),
    r: restart,
  });

  return {
    element: el(
      'div',
      'timeline row',
      button('Start again', restart, icon('restart')),
      button('Step back', () => bench.stepBy(-1), icon('back')),
      play,
      button('Step on', () => bench.stepBy(1), icon('on')),
      speed,
      slider,
      time,
    ),
    refresh() {
      if (!bench.run) return;
      const { now, end, scene } = bench.run.session;
      const label = playback.isPlaying ? 'Pause' : 'Play';
      if (play.title !== label) Object.assign(play, { title: label, ariaLabel: label });
      const text = `${clock(now)} · step ${now}`;
      const max = `${Math.max(end, Math.round(scene.seconds * STEPS_PER_SECOND), 1)}`;
      if (time.textContent === text && slider.max === max) return;
      time.textContent = text;
      Object.assign(slider, { max, value: `${playback.goal ?? now}` });
    },
  };
}
