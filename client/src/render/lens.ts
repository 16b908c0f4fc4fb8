// Sets the camera, the fog and the cutaway for a shot.
import type { PerspectiveCamera, Vector4 } from "three";
import { distanceBetween, raised, type Vec3 } from "../world/geometry";
import type { Atmosphere } from "./atmosphere";
import { playerToUncover } from "./goal";
import type { Shot } from "./shot";
import type { Moment } from "./moment";

const farBlocks = 3000;

export function aimCamera(camera: PerspectiveCamera, shot: Shot): void {
  const { position, facing } = shot.camera;
  const distance = distanceBetween(position, facing);
  camera.position.copy(position);
  camera.lookAt(facing.x, facing.y, facing.z);
  const near = Math.max(0.3, distance / 40);
  const [x, y, half] = [shot.crop.x * near, shot.crop.y * near, shot.crop.half * near];
  const halfWidth = (half * shot.viewport.width) / shot.viewport.height;
  const far = distance + farBlocks;
  camera.projectionMatrix.makePerspective(
    x - halfWidth,
    x + halfWidth,
    y + half,
    y - half,
    near,
    far,
  );
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
}

/** Keeps the fog behind the action, and opens tall terrain that is in front of it. */
export function clearTheView(air: Atmosphere, shot: Shot, moment: Moment, pixelRatio: number) {
  const { stage, frame, scale } = moment;
  const { position, facing } = shot.camera;
  const focus = playerToUncover(stage, frame)?.position ?? facing;
  const star = stage.framing === "subjects" ? frame.guards.at(0)?.position : undefined;
  const farthest = Math.max(
    ...[facing, focus, star ?? facing].map((at) => distanceBetween(position, at)),
  );
  air.haze.value.set(farthest + 12 * scale, 1 / (farthest + 120 * scale));

  air.pixelSize.value
    .set(1 / shot.viewport.width, 1 / shot.viewport.height)
    .divideScalar(pixelRatio);

  const open = (hole: Vector4, middle: Vec3, radius: number, margin: number) => {
    const { x, y, depth } = shot.project(middle);
    const reach = depth > 0 ? distanceBetween(position, middle) - margin : 0;
    const radiusPx = radius * shot.pixelsPerBlock(depth);
    hole.set(x * pixelRatio, (shot.viewport.height - y) * pixelRatio, radiusPx * pixelRatio, reach);
  };
  const [round, far] = air.peepholes.value;
  const eye = stage.sight.eyeHeight;
  open(round, raised(focus, stage.player.chestHeight), 7 * scale, scale);
  if (star) open(far, raised(star, eye), 2.9 * eye, 2 * eye);
  else far.copy(round);
  // Whatever is low enough to be cover stays whole, and a player behind it is a silhouette.
  air.cutHeight.value = focus.y + stage.player.height * 2.25;
  air.cutDistance.value = 0.6 * distanceBetween(position, focus);
}

export function showEverything(air: Atmosphere): void {
  air.haze.value.x *= 2;
  air.cutHeight.value = Number.MAX_SAFE_INTEGER;
}
