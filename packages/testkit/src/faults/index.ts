// Checks that need no test runner, so that the `splodge` command can make them too.
export { findLedgerFaults } from './ledger';
export type { ViewFault } from './view-fault';
export { findViewFaults, type ViewCheck } from './views';
