// Our packages compile their kernels with the same program that is published for everyone's.
import '../packages/build-wasm/build-wasm.mjs';
