import type { View } from '@splodge/view';
import { globe } from '../art/globe';
import { element, pictureOf } from '../controls/dom';
import { t } from '../language';
import { chooseLanguage } from '../language/follow';
import { LANGUAGES } from '../language/languages';
import { causeOf } from '../messages';
import { recall } from '../remember';
import { statusLine } from './panel';

/** It has a picture, and each language's own name, for a grown-up who cannot read the room. */
export function languagePicker(views: readonly View[], onChanged: () => void): HTMLElement {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    Object.assign(new Option(name, code), { lang: code }),
  );
  const select = element('select', '', new Option(t('As on this device'), ''), ...options);
  select.ariaLabel = t('Language');
  const showChosen = (): void => {
    select.selectedIndex = 1 + Object.keys(LANGUAGES).indexOf(recall('language') ?? '');
  };
  const said = statusLine();
  select.addEventListener('change', () =>
    chooseLanguage(select.value, views).then(onChanged, (error) => {
      showChosen();
      said.textContent = t('The language was not changed: {cause}.', { cause: causeOf(error) });
    }),
  );
  showChosen();
  return element(
    'div',
    'language',
    element('label', '', pictureOf(globe), t('Language'), select),
    said,
  );
}
