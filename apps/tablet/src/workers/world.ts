import { serveWorld } from '@splodge/host/worker';
import { plugins } from '@splodge/preset';

serveWorld(self, { plugins });
