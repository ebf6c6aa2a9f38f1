export { hand } from './plugin';
