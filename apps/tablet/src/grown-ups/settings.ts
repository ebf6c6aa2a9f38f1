import type { Stowable } from '../choice';
import { element } from '../controls/dom';
import { msg, t } from '../language';
import { causeOf, textButton } from '../messages';
import type { Sounds } from '../sounds';
import { forgetCreations } from '../storage/creations';
import { askForMotion, needsPermission } from '../tilting/permission';
import { confirm, input, section, statusLine } from './panel';
import { putAway } from './put-away';

const SILENT_MODE = msg(
  'No sound? On an iPad or iPhone, Silent Mode mutes Splodge whatever the volume. Turn it off with the silent switch on the side, or the bell in Control Centre.',
);

export function doodleShelf(
  childInHand: () => string,
  restock: (away: readonly Stowable[]) => void,
): HTMLElement {
  const said = statusLine();
  const clear = async (): Promise<void> => {
    const note = element('p', '', t('Each stays on any page that it is on.'));
    if (!(await confirm(t('Take all the doodles off the shelf?'), note, t('Take them off'))))
      return;
    said.textContent = await forgetCreations(childInHand()).then(
      () => t('The shelf has no doodles now.'),
      (error) => t('They could not be taken off: {cause}.', { cause: causeOf(error) }),
    );
    restock(putAway());
  };
  return section(t('Doodles on the shelf'), textButton(t('Clear the doodles'), clear), said);
}

export function volumeSlider(sounds: Sounds): HTMLElement {
  const value = String(Math.round(sounds.speaker.volume * 100));
  const slider = input('range', { ariaLabel: t('Volume'), value });
  slider.addEventListener('input', () => sounds.setVolume(slider.valueAsNumber / 100));
  slider.addEventListener('change', () => sounds.cue('chime'));
  return section(t('Volume'), slider, element('p', 'purpose', t(SILENT_MODE)));
}

export function motionPermission(): HTMLElement {
  const said = statusLine();
  const title = t('Tipping the tablet');
  if (!needsPermission()) {
    said.textContent = isSecureContext
      ? t('This browser needs no permission. If the device can feel a tilt, the page tips with it.')
      : t('It needs an HTTPS address. The level on the toys shelf tips the page instead.');
    return section(title, said);
  }
  const ask = async (): Promise<void> => {
    try {
      said.textContent = (await askForMotion())
        ? t('Motion is allowed: the page tips with the tablet.')
        : t('Motion was refused. To be asked again, close Splodge and open it again.');
    } catch (error) {
      said.textContent = t('Motion could not be asked for: {cause}.', { cause: causeOf(error) });
    }
    said.scrollIntoView({ block: 'nearest' });
  };
  // iOS allows the request only as a finger lifts. A click from a key has a `detail` of 0.
  const button = textButton(t('Allow motion'), ({ detail }) => detail === 0 && ask());
  button.addEventListener('pointerup', ask);
  return section(title, button, said);
}
