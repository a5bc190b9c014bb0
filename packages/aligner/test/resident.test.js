import { kernel } from "../dist/kernel.js";
import { residentOf } from "../dist/resident.js";

const modelOf = (length, mark) => ({
  tables: [],
  sides: [0, 1].map((side) => ({ jumps: new Float32Array(length).fill(mark + side) })),
});

test("models that take turns are found whole, as the kernel's room fills and grows", () => {
  const models = [modelOf(200_000, 10), modelOf(400_000, 20), modelOf(10, 30), modelOf(3_000_000, 40)];
  for (const model of [...models, ...models]) {
    const { jumps } = residentOf(model);
    for (const [side, { jumps: given }] of model.sides.entries()) {
      const held = new Float32Array(kernel.memory.buffer, jumps[side], given.length);
      expect([held[0], held.at(-1)]).toEqual([given[0], given[0]]);
    }
  }
  expect(residentOf(models[0])).toBe(residentOf(models[0]));
});
