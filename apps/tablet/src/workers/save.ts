import { serveScribe } from '@splodge/host/worker';

serveScribe(self);
