import { element } from '../controls/dom';
import { msg, t } from '../language';
import { recall, remember } from '../remember';

/** The Home Screen app has storage of its own, so installing alone would strand the pictures. */
const INSTALLING_ON_IOS = msg(
  'On an iPad or iPhone the installed app cannot see the pictures made in the browser, so first press Export all, then choose Share and Add to Home Screen, and then press Import in the installed app.',
);

const tips = (): [lead: string, rest: string][] => [
  [
    t('Install it.'),
    `${t(INSTALLING_ON_IOS)} ${t('Elsewhere choose Install in the browser’s menu. From an HTTPS address it then works offline.')}`,
  ],
  [t('Allow motion,'), t('below, so that tipping the tablet tips the page.')],
  [t('Lock the rotation,'), t('so that the screen does not turn when it is tipped.')],
  [
    t('Keep small hands in the app'),
    t(
      'with Guided Access (Settings, Accessibility) on an iPad or iPhone, or app pinning on Android.',
    ),
  ],
];

/** Open on a grown-up's first visit, and folded after that. */
export function welcomeCard(isStillOpen = false): HTMLDetailsElement {
  const items = tips().map(([lead, rest]) => element('li', '', element('b', '', lead), ` ${rest}`));
  const card = element(
    'details',
    'tip',
    element('summary', '', t('Setting up a tablet')),
    element('ul', '', ...items),
  );
  card.open = isStillOpen || !recall('welcomed');
  remember('welcomed', true);
  return card;
}

/** Asks the browser to keep the pages, and shows only if it will not. Firefox prompts, hence the gate. */
export function storageNote(): HTMLElement {
  const note = element(
    'p',
    'tip warning',
    t(
      'This browser has not promised to keep the pictures, and may clear them after a week without a visit. Install Splodge, or export the pages that you want to keep.',
    ),
    ' ',
    t(INSTALLING_ON_IOS),
  );
  note.hidden = true;
  const show = (isKept: boolean | undefined): void => {
    note.hidden = isKept === true;
  };
  // There is no `storage` over plain HTTP.
  Promise.resolve(navigator.storage?.persist?.()).then(show, () => show(false));
  return note;
}
