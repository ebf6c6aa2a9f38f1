import { element } from '../controls/dom';
import { input, section, statusLine } from '../grown-ups/panel';
import { t } from '../language';
import { accessSettings, changeAccess } from './settings';
import { localVoice } from './speech';

/** The grown-ups' settings for switches. */
export function switchSettings(): HTMLElement {
  const { switches, dwell } = accessSettings();
  const advice = statusLine();
  const speed = input('range', { min: '0.5', max: '6', step: '0.5', value: String(dwell) });
  const seconds = element('span', '');
  const speedRow = element('label', 'scan-speed', seconds, speed);
  const follow = (): void => {
    const { switches: count, dwell: each } = accessSettings();
    speedRow.hidden = count !== 1;
    seconds.textContent = t('Seconds on each thing: {seconds, number}', { seconds: each });
    advice.textContent = [
      t(
        'For a child who presses switches that send Space or Enter. A keyboard needs no setting: Tab reaches the page.',
      ),
      t(
        'A frame moves by itself. Space or Enter chooses what is in it, and the red cross goes back.',
      ),
      t('Space moves a frame on. Enter chooses what is in it, and the red cross goes back.'),
    ][count];
  };
  speed.addEventListener('input', () => {
    changeAccess('dwell', speed.valueAsNumber);
    follow();
  });
  const choices = [t('No switches'), t('One switch'), t('Two switches')].map((label, count) => {
    const radio = input('radio', { name: 'switches', checked: count === switches });
    radio.addEventListener('change', () => {
      changeAccess('switches', count);
      follow();
    });
    return element('label', 'access-choice', radio, label);
  });
  const row = element('div', 'access-choices', ...choices);
  Object.assign(row, { role: 'radiogroup', ariaLabel: t('Switches') });
  follow();
  return section(t('Switches'), row, speedRow, advice);
}

/** The grown-ups' settings for speech. */
export function speechSettings(): HTMLElement {
  const { speaksNames, speaksNews } = accessSettings();
  const box = (name: 'speaks-names' | 'speaks-news', checked: boolean, label: string): Node => {
    const made = input('checkbox', { checked });
    made.addEventListener('change', () => changeAccess(name, made.checked));
    return element('label', 'access-choice', made, label);
  };
  const note = statusLine();
  const follow = (): void => {
    note.textContent = localVoice(document.documentElement.lang)
      ? t('The voice is on this device, so no words leave it. Mute silences it.')
      : t(
          'This device has no voice of its own for this language, so nothing will be spoken. You may be able to add one in the device’s settings.',
        );
  };
  if (globalThis.speechSynthesis) speechSynthesis.onvoiceschanged = follow;
  follow();
  const boxes = [
    box('speaks-names', speaksNames, t('Say names aloud')),
    box('speaks-news', speaksNews, t('Say what happens')),
  ];
  return section(t('Speaking'), element('div', 'access-choices', ...boxes), note);
}
