// Written by tools/src/train/link-weights.ts, one for each feature in rescore.ts and in attach.ts.
export const LINK_WEIGHTS = [
  0.35, 0.28, -2.51, -1.24, 1.47, 0.53, -0.48, 0.76, -0.33, 1.05, 1, 0.65, 0.58, 0.07, 0.53, -0.48,
];
export const ATTACH_WEIGHTS = [-2.32, -0.8, -0.67, -0.54, 0.57, -1.27, 0.71, 0.64, 0.49, 0.41];
