export { type Fault, Monkey } from './monkey';
export { type MonkeyOptions, type MonkeyReport, unleashMonkey } from './unleash';
