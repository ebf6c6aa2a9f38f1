import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';

const FRAMES_A_SECOND = 30;
const BITS_A_SECOND = 3_000_000;

export interface Video {
  readonly blob: Blob;
  readonly ending: string;
}

/**
 * Encodes whatever `draw` puts on the canvas for each frame's time, in seconds. No clock is read, so a
 * slow device takes longer and makes the same video. Resolves with nothing if the browser has no encoder.
 */
export async function encodeVideo(
  canvas: HTMLCanvasElement,
  seconds: number,
  draw: (time: number) => void,
): Promise<Video | undefined> {
  const { width, height } = canvas;
  const quality = new Quality({ bitrate: BITS_A_SECOND });
  // H.264 comes first, since photo libraries take only an MP4.
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp8', 'vp9'], {
    width,
    height,
    quality,
  });
  if (!codec) return undefined;
  const format = codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: FRAMES_A_SECOND });
  await output.start();
  try {
    for (let frame = 0; frame < Math.round(seconds * FRAMES_A_SECOND); frame++) {
      draw(frame / FRAMES_A_SECOND);
      await source.add(frame / FRAMES_A_SECOND, 1 / FRAMES_A_SECOND);
    }
  } catch (error) {
    // A tablet has few encoders, so this one must be given back.
    await output.cancel();
    throw error;
  }
  await output.finalize();
  const blob = new Blob([output.target.buffer as ArrayBuffer], { type: format.mimeType });
  return { blob, ending: format.fileExtension.slice(1) };
}
