import { element } from '../controls/dom';
import { msg, t } from '../language';
import { textButton } from '../messages';
import { openPanel, statusLine } from './panel';

/** Any two of these multiply to two digits. */
const FACTORS: [string, number][] = [
  [msg('four'), 4],
  [msg('six'), 6],
  [msg('seven'), 7],
  [msg('eight'), 8],
  [msg('nine'), 9],
];
/** Wrong answers before it closes, so that drumming on the keys leads back to the pictures. */
const TRIES = 3;

const anyFactor = (): [string, number] => FACTORS[Math.floor(Math.random() * FACTORS.length)];

/** Asks a sum in words. Resolves with whether it was answered. */
export async function openGate(): Promise<boolean> {
  const question = statusLine();
  const shown = element('p', 'answer');
  let [answer, typed, wrong] = ['', '', 0];

  const show = (digits: string): void => {
    typed = digits;
    shown.textContent = digits.padEnd(2, '_');
  };
  const ask = (): void => {
    const [[first, a], [second, b]] = [anyFactor(), anyFactor()];
    const sum = t('What is {first} times {second}?', { first: t(first), second: t(second) });
    question.textContent = wrong > 0 ? `${t('Not quite.')} ${sum}` : sum;
    answer = String(a * b);
    show('');
  };
  const type = (digit: string): void => {
    show(typed + digit);
    if (typed.length < answer.length) return;
    if (typed === answer) dialog.close('passed');
    else if (++wrong < TRIES) ask();
    else dialog.close();
  };

  const keys = [...'1234567890'].map((digit) => textButton(digit, () => type(digit)));
  const { dialog, closed } = openPanel(
    'gate',
    t('Ask a grown-up'),
    question,
    shown,
    element('div', 'keys', ...keys),
  );
  dialog.addEventListener('keydown', ({ key }) => /^\d$/.test(key) && type(key));
  ask();
  return (await closed) === 'passed';
}
