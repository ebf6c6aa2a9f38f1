import { element } from '../controls/dom';
import { locale, msg, t, translatorFor } from '../language';
import { loadTranslations } from '../language/follow';
import { pickLocale } from '../language/languages';
import { textButton } from '../messages';
import { openPanel, statusLine } from './panel';

type Factor = readonly [word: string, value: number];

/** Any two of these multiply to two digits. */
const FACTORS: readonly Factor[] = [
  [msg('four'), 4],
  [msg('six'), 6],
  [msg('seven'), 7],
  [msg('eight'), 8],
  [msg('nine'), 9],
];
const SUM = msg('What is {first} times {second}?');
/** Wrong answers before it closes, so that drumming on the keys leads back to the pictures. */
const TRIES = 3;

const anyFactor = (): Factor => FACTORS[Math.floor(Math.random() * FACTORS.length)];

const inWords = ([[first], [second]]: Factor[], say: typeof t): string =>
  say(SUM, { first: say(first), second: say(second) });

/** The digit on a key. The top row of an Arabic or a French keyboard types something else. */
function digitOf({ key, code }: KeyboardEvent): string | undefined {
  return /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
}

/** The sum in the device's language too, or a language chosen by mistake would lock a grown-up out. */
async function showForDevice(line: HTMLElement, factors: () => Factor[]): Promise<void> {
  const device = pickLocale(navigator.languages);
  if (device.language === locale().language) return;
  const translator = translatorFor(device, await loadTranslations(device.language));
  const words = inWords(factors(), (english, values) => translator._(english, values));
  Object.assign(line, { lang: device.language, dir: 'auto', textContent: words });
}

/** Asks a sum in words. Resolves with whether it was answered. */
export async function openGate(): Promise<boolean> {
  const question = statusLine();
  const forDevice = element('p', 'for-device');
  const shown = element('p', 'answer');
  const numerals = new Intl.NumberFormat(locale().tag);
  const written = (digits: string): string => digits.replace(/\d/g, (one) => numerals.format(+one));
  let factors: Factor[] = [];
  let [answer, typed, wrong] = ['', '', 0];

  const show = (digits: string): void => {
    typed = digits;
    shown.textContent = written(digits.padEnd(2, '_'));
  };
  const ask = (): void => {
    factors = [anyFactor(), anyFactor()];
    const sum = inWords(factors, t);
    question.textContent = wrong > 0 ? `${t('Not quite.')} ${sum}` : sum;
    showForDevice(forDevice, () => factors).catch(console.warn);
    answer = String(factors[0][1] * factors[1][1]);
    show('');
  };
  const type = (digit: string): void => {
    show(typed + digit);
    if (typed.length < answer.length) return;
    if (typed === answer) dialog.close('passed');
    else if (++wrong < TRIES) ask();
    else dialog.close();
  };

  const keys = [...'1234567890'].map((digit) => textButton(written(digit), () => type(digit)));
  const { dialog, closed } = openPanel(
    'gate',
    t('Ask a grown-up'),
    question,
    forDevice,
    shown,
    element('div', 'keys', ...keys),
  );
  dialog.addEventListener('keydown', (event) => {
    const digit = digitOf(event);
    if (digit) type(digit);
  });
  ask();
  return (await closed) === 'passed';
}
