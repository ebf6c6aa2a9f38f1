import { dot, glint, shape, stroke } from './marks';

const STAR = 'M0-8l2.3 5.2 5.6.6-4.2 3.8 1.2 5.6-4.9-2.9-4.9 2.9 1.2-5.6-4.2-3.8 5.6-.6z';

/** Labels for things that are not food, each within 9 units of (0, 0). */
export const HOUSE = {
  stuckPapers:
    shape('M-7.5-4l8-2.5 2.5 8-8 2.5z', '#3583d8') +
    shape('M-1-2l8.2 1.5-1.5 8-8.2-1.5z', '#f868ad') +
    shape('M-.5-6q3.5 4.5 3.5 6.5a3.5 3.2 0 0 1-7 0q0-2 3.5-6.5z', '#ffffff'),
  monster:
    shape('M-7 4q-1-11 7-11t7 11q0 3-2 2t-2.5 1-3 0-2.5-1-4-2z', '#58dc2a') +
    dot(-2.5, -2, 2.1, '#ffffff') +
    dot(2.5, -2, 2.1, '#ffffff') +
    stroke('M-2.2-1.7h0M2.2-1.7h0', '#3a3047', 1.8) +
    stroke('M-2.5 2q2.5 2.3 5 0', '#2b6a34', 1),
  tooth:
    dot(0, 0, 8.8, '#6cc3f2') +
    shape(
      'M0-5Q6-8 6-2Q6 2 4 6Q2.5 7.5 2 5Q1.5 2 0 2T-2 5Q-2.5 7.5-4 6Q-6 2-6-2Q-6-8 0-5z',
      '#ffffff',
    ) +
    stroke('M-2.3-2h0M2.3-2h0', '#3a3047', 1.3) +
    stroke('M-1.3-.5q1.3 1.2 2.6 0', '#3a3047', 0.6),
  soapyPlate:
    dot(-1, 1, 6.8, '#ffffff') +
    '<circle cx="-1" cy="1" r="4.3" fill="none" stroke="#7fb0e8" stroke-width="1"/>' +
    dot(4, -3.5, 3.2, '#bfe8fa') +
    dot(5.8, 1.5, 2, '#bfe8fa') +
    dot(-0.5, -6, 1.9, '#bfe8fa') +
    glint('M2.6-4q.3-1 1.3-1.2'),
  boot:
    shape('M-5-7h6.5v7.5q6 .5 6 5h-12.5z', '#fcd03b') +
    shape('M-6.5 7q-2-3 1.5-3.5t4 0 4 .5 4.5 3z', '#7a5535'),
  volcano:
    shape('M-7 6.5l4.5-9h5l4.5 9z', '#99623a') +
    shape(
      'M-3.5 0q-1-3 0-3.5-2.5-3 1-3 2.5-3.5 5 0 3.5 0 1 3 1 .5 0 3.5-1.2 1.5-2-.3-1.5 3.5-3 0-.8 1.8-2 .3z',
      '#ff7a59',
    ),
  star: shape(STAR, '#fcc62b') + glint('M-1.5-1.5l1-2.5'),
  sandcastle:
    stroke('M0-3v-5', '#99623a', 0.7) +
    shape('M0-8l4 1.3-4 1.4z', '#e8433f') +
    shape('M-7 6v-7h2v1.5h2v-4h2v1.3h2v-1.3h2v4h2v-1.5h2v7z', '#e8c27c') +
    shape('M-1.5 6v-2.5a1.5 1.5 0 0 1 3 0v2.5z', '#99623a'),
  whiteShirt:
    dot(0, 0, 8.8, '#6cc3f2') +
    shape('M-2.5-5.5q2.5 2.3 5 0l5 3-1.7 3-2-1v6.5h-7.6v-6.5l-2 1-1.7-3z', '#ffffff'),
  bubbles:
    dot(-2.5, 2.5, 4.6, '#d9b8fa') +
    dot(3.8, -1, 3.3, '#f7b9de') +
    dot(-1, -5, 2.5, '#bfe8fa') +
    glint('M-5 2q.3-2 2.3-2.2'),
} as const;
