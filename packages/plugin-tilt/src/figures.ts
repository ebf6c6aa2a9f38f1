import { defineFigure, type Figure } from '@splodge/kernel';

export const SHAKE: Figure<'stepsLeft' | 'angle'> = defineFigure('shake', ['stepsLeft', 'angle']);
