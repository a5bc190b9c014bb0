// Written by tools/src/train/link-weights.ts. The features are in rescore.ts and attach.ts.
export const LINK_WEIGHTS = [
  0.31, 0.28, -2.51, -1.22, 1.45, 0.51, -0.55, 0.83, -0.33, 1.07, 1.03, 0.82, 0.41, 0.24, 0.49, -0.44,
];
export const ATTACH_WEIGHTS = [-2.31, -0.83, -0.66, -0.53, 0.55, -1.25, 0.67, 0.6, 0.49, 0.41];
