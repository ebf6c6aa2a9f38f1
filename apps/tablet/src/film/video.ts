import { Projector } from './projector';

/** The first that the browser can make. Photo libraries take only the MP4. */
const FORMATS = [
  { type: 'video/mp4;codecs=avc1', ending: 'mp4' },
  { type: 'video/webm;codecs=vp8', ending: 'webm' },
  { type: 'video/mp4', ending: 'mp4' },
  { type: 'video/webm', ending: 'webm' },
];
const BITS_A_SECOND = 3_000_000;
const FRAMES_A_SECOND = 30;
/** Milliseconds for which blank paper is shown first, and the finished page last. */
const LEAD_IN = 400;
const LEAD_OUT = 1500;

export interface Video {
  readonly blob: Blob;
  readonly ending: string;
}

/** It is recorded as it plays, so it takes as long as the film. */
export async function recordVideo(
  film: readonly HTMLImageElement[],
  isTurned: boolean,
  onProgress: (share: number) => void,
): Promise<Video> {
  const projector = new Projector(film, isTurned);
  const format = FORMATS.find(({ type }) => window.MediaRecorder?.isTypeSupported(type));
  if (!format || !projector.canvas.captureStream) {
    throw new Error('this browser cannot make videos. Export the page, which keeps its film');
  }
  const stream = projector.canvas.captureStream(FRAMES_A_SECOND);
  const options = { mimeType: format.type, videoBitsPerSecond: BITS_A_SECOND };
  const recorder = new MediaRecorder(stream, options);
  const pieces: Blob[] = [];
  let hasFailed = false;
  recorder.addEventListener('dataavailable', ({ data }) => pieces.push(data));
  recorder.addEventListener('error', () => {
    hasFailed = true;
    projector.stop();
  });
  const stopped = new Promise((resolve) => recorder.addEventListener('stop', resolve));
  // Only a canvas that is drawn on gives frames.
  const hold = async (place: number, time: number): Promise<void> => {
    for (const end = performance.now() + time; performance.now() < end && !hasFailed; ) {
      projector.show(place);
      await new Promise(requestAnimationFrame);
    }
  };

  recorder.start();
  await hold(0, LEAD_IN);
  await projector.play(onProgress);
  await hold(film.length, LEAD_OUT);
  if (recorder.state !== 'inactive') recorder.stop();
  await stopped;
  for (const track of stream.getTracks()) track.stop();
  const blob = new Blob(pieces, { type: `video/${format.ending}` });
  if (hasFailed || blob.size === 0) throw new Error('this browser failed to record the video');
  return { blob, ending: format.ending };
}
