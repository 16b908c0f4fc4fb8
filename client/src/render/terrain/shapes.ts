// The blocks that are not drawn as whole cubes.
import type { VoxelWorld } from "../../world/voxel_world";
import { scatter } from "../numbers";
import { sides, type Faces, type Triple } from "./faces";

export function addShape(faces: Faces, world: VoxelWorld, at: Triple): void {
  const { shape } = world.typeAt(...at);
  if (shape === "plant") addPlant(faces, world, at);
  else if (shape === "fence") addFence(faces, world, at);
  else addSlab(faces, world, at);
}

function addSlab(faces: Faces, world: VoxelWorld, [x, y, z]: Triple): void {
  const type = world.typeAt(x, y, z);
  for (const side of sides) {
    const joined =
      side.axis !== 1 && world.typeAt(x + side.normal[0], y, z + side.normal[2]) === type;
    if (!joined) faces.side(type, side, [x, y, z], [x + 1, y + 0.5, z + 1]);
  }
}

function addPlant(faces: Faces, world: VoxelWorld, [x, y, z]: Triple): void {
  const type = world.typeAt(x, y, z);
  const middleX = x + 0.3 + 0.4 * scatter(x, z, 1);
  const middleZ = z + 0.3 + 0.4 * scatter(x, z, 2);
  for (const quarter of [0, 1]) {
    const angle = (scatter(x, z, 3) + quarter / 2) * Math.PI;
    const [reachX, reachZ] = [Math.cos(angle) / 2, Math.sin(angle) / 2];
    const from: Triple = [middleX - reachX, y, middleZ - reachZ];
    faces.sprite(type, from, [middleX + reachX, y + 1, middleZ + reachZ]);
  }
}

function addFence(faces: Faces, world: VoxelWorld, [x, y, z]: Triple): void {
  const type = world.typeAt(x, y, z);
  faces.box(type, [x + 0.36, y, z + 0.36], [x + 0.64, y + 1, z + 0.64]);
  const joins = (stepX: number, stepZ: number) =>
    world.typeAt(x + stepX, y, z + stepZ).stopsMovement;
  const reach = (stepX: number, stepZ: number) => (joins(stepX, stepZ) ? 0.5 : 0);
  for (const rail of [y + 0.25, y + 0.65]) {
    if (joins(-1, 0) || joins(1, 0)) {
      const from: Triple = [x + 0.5 - reach(-1, 0), rail, z + 0.43];
      faces.box(type, from, [x + 0.5 + reach(1, 0), rail + 0.2, z + 0.57]);
    }
    if (joins(0, -1) || joins(0, 1)) {
      const from: Triple = [x + 0.43, rail, z + 0.5 - reach(0, -1)];
      faces.box(type, from, [x + 0.57, rail + 0.2, z + 0.5 + reach(0, 1)]);
    }
  }
}
