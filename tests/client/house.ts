// A house of two storeys with a gallery, stairs, half blocks, doors and lights, in a garden.

const box = (from: number[], to: number[], block: string) => ({ from, to, block });

/** One lever opens both doors, and puts out the hall's light. */
export const leverPlace = [-10.5, 0, 10.5];

export const house = {
  bounds: { min: [-16, -1, -12], max: [15, 12, 13] },
  palette: {
    stair: { like: "planks", halves: ["down", "east"] },
    ledge: { like: "stone", halves: ["down"] },
    shelf: { like: "planks", halves: ["up"] },
    screen: { like: "planks", halves: ["north"] },
  },
  fills: [
    box([-16, -1, -12], [15, -1, 13], "grass"),
    box([-12, -1, -8], [11, 7, 7], "bricks"),
    box([-11, 0, -7], [10, 2, 6], "air"),
    box([-11, 4, -7], [10, 6, 6], "air"),
    box([0, 0, -7], [0, 2, 6], "bricks"),
    box([3, 3, 0], [8, 3, 4], "air"),
    box([-9, 3, -7], [-4, 3, -6], "air"),
    ...[0, 1, 2, 3].map((step) => box([-7 + step, step, -7], [-7 + step, step, -6], "stair")),
    box([-9, 0, 0], [-5, 0, 0], "ledge"),
    box([-4, 1, 3], [-2, 1, 3], "shelf"),
    box([3, 0, -3], [6, 1, -3], "screen"),
    box([-6, 4, 1], [-3, 4, 1], "crate"),
    box([4, 1, 7], [8, 2, 7], "glass"),
  ],
  doors: [
    { name: "front", from: [-8, 0, 7], to: [-5, 1, 7], block: "planks" },
    { name: "inner", from: [0, 0, -2], to: [0, 2, 2], block: "planks" },
  ],
  lights: [
    { name: "hall", position: [-4.5, 0, -1.5] },
    { name: "landing", position: [1.5, 4, -2.5] },
  ],
  levers: [{ position: leverPlace, opens: ["front", "inner"], puts_out: "hall" }],
  spawn: [-6.5, 0, 10.5],
  objectives: [[9.5, 4, -5.5]],
  guards: [{ position: [-2.5, 0, 0.5] }, { position: [2.5, 4, 2.5] }],
};

export const inHouse = { game: "heist", map: house };
