export { createSpeaker, type Speaker, type SpeakerOptions } from './speaker';
