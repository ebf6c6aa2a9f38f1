import { afterEach, expect, test, vi } from 'vitest';
import { fileOf } from '../src/grown-ups/deliver';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  ['America/Los_Angeles', '2026-01-01T03:04:05Z', '2025-12-31-19-04-05'],
  ['Asia/Kolkata', '2026-01-01T20:04:05Z', '2026-01-02-01-34-05'],
  ['Europe/London', '2026-07-01T23:30:00Z', '2026-07-02-00-30-00'],
])('a file is named by the local time in %s', (zone, now, local) => {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(now);
  expect(fileOf(new Uint8Array(0), 'png').name).toBe(`splodge-${local}.png`);
});
