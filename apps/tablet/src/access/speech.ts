import type { Speaker } from '@splodge/plugin-sound';

/** A voice that is not `localService` sends its words to a server, so it is never used. */
export function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const baseOf = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0];
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && baseOf(lang) === baseOf(language),
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find(({ lang }) => navigator.languages.includes(lang)) ??
    voices[0]
  );
}

/** Says this aloud, in place of whatever is being said. */
export function speak(
  sentences: readonly string[],
  { muted, volume }: Pick<Speaker, 'muted' | 'volume'>,
  language: string = document.documentElement.lang,
): void {
  const voice = localVoice(language);
  if (!voice) return;
  speechSynthesis.cancel();
  if (muted) return;
  for (const text of sentences) {
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, volume }));
  }
}
