import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';

/** Seconds, by an MP4's movie, track and media headers. Each is of version 0, with 32-bit fields. */
function mp4Lengths(file) {
  const field = (box, at) => file.readUInt32BE(file.indexOf(box) + at);
  return [
    field('mvhd', 20) / field('mvhd', 16),
    field('tkhd', 24) / field('mvhd', 16),
    field('mdhd', 20) / field('mdhd', 16),
  ];
}

/** Seconds: a video's length by its frames, and then by each header that gives one. */
export async function lengthsOf(file) {
  const input = new Input({ source: new BufferSource(file), formats: ALL_FORMATS });
  const { packetCount } = await (await input.getPrimaryVideoTrack()).computePacketStats();
  const isMp4 = file.toString('latin1', 4, 8) === 'ftyp';
  return [
    packetCount / 30,
    ...(isMp4 ? mp4Lengths(file) : [await input.getDurationFromMetadata()]),
  ];
}
