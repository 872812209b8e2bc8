// The kernel is compiled twice. From index.ts, with `IS_WHOLE` as zero, comes a smaller one that does
// only the jobs of the main entry point, for bundles that have no other.

export * from './index';
export { loadByteUnits } from './load/window';
export { sift } from './structure/sift';
