import type { Bench, Run } from './bench';
import { BLANK, committedSource } from './sources';

const FIRST_SCENE = 'hero';

function queryOf({ source, ticked }: Run): string {
  const scene = source.isCommitted ? `scene=${encodeURIComponent(source.name)}&` : '';
  return `?${scene.replaceAll('%2F', '/')}plugins=${ticked.map(encodeURIComponent).join(',')}`;
}

/** Opens what the URL asks for, and keeps the URL true from then on. */
export async function followAddress(bench: Bench): Promise<void> {
  const query = new URLSearchParams(location.search);
  const ticked = query.get('plugins')?.split(',').filter(Boolean);
  const name = query.get('scene') ?? (ticked ? undefined : FIRST_SCENE);
  bench.playback.isPlaying = !query.has('paused');
  bench.onOpen((run) => history.replaceState(null, '', queryOf(run)));
  await bench.open('The address', name ? committedSource(name) : BLANK, { ticked });
}
