// Turns a box of a BoxBatch into quads. Of two opposite faces the camera sees at most one, and the
// sun one, so three quads are enough. Each `shape` sets `point`, `paint` and `extra`, and says
// whether the quad is drawn.
import { sunDirection, sunSlant } from "../atmosphere";

const boxGlsl = /* glsl */ `
  // From the middle to each of three sides, and the box's own size that way.
  attribute vec4 halfX, halfY, halfZ;
  attribute vec3 middle;
  attribute vec4 tint, finish;
  #define GLOWS (finish.x > 0.5)
  #define IS_OUTLINED (finish.y > 0.5)
  #define HAS_SHADOW (finish.z > 0.5)
  #define FLOOR_Y finish.w
  // A vertex's position is its quad's number, and its steps across and up.
  #define IS_OF_OUTLINE (position.x > 2.5)
  const vec3 sun = vec3(${sunDirection.toArray().join()});

  struct Face { vec4 outward, across, up; };

  // Its corners run anticlockwise, seen from outside.
  Face faceToward(vec3 way) {
    int axis = int(position.x) % 3;
    Face face = Face(halfX, halfY, halfZ);
    if (axis == 1) face = Face(halfY, halfZ, halfX);
    if (axis == 2) face = Face(halfZ, halfX, halfY);
    if (dot(way, face.outward.xyz) > 0.0) return face;
    return Face(-face.outward, face.up, face.across);
  }

  vec3 cornerOf(Face face) {
    return middle + (face.outward + position.y * face.across + position.z * face.up).xyz;
  }`;

export const boxShapeGlsl = /* glsl */ `
  ${boxGlsl}
  const float grainCells = 2.5;
  // The width of an outline, as a share of the distance to the camera.
  const float inkShare = 0.0015;

  vec4 grown(vec4 halfway, float by) { return halfway * (1.0 + by / length(halfway.xyz)); }

  // The far side of a slightly larger box, turned inside out, shows only round the edge.
  bool shapeOutline() {
    float width = inkShare * distance(middle, cameraPosition);
    float thinnest = min(length(halfX.xyz), min(length(halfY.xyz), length(halfZ.xyz)));
    if (!IS_OUTLINED || GLOWS || thinnest < 2.0 * width) return false;
    Face far = faceToward(middle - cameraPosition);
    point = cornerOf(Face(grown(far.outward, width), grown(far.up, width), grown(far.across, width)));
    paint = vec4(0.2, 0.12, 0.1, 2.0);
    return true;
  }

  bool shape() {
    if (IS_OF_OUTLINE) return shapeOutline();
    Face face = faceToward(cameraPosition - middle);
    if (face.outward.xyz == vec3(0.0)) return false;
    point = cornerOf(face);
    vec3 outward = normalize(face.outward.xyz);
    float sunlit = clamp(dot(outward, sun) * 1.25, 0.0, 1.0);
    // Some light comes from the camera, so that a face is never lost in its own shade.
    float facingCamera = dot(outward, normalize(cameraPosition - middle - face.outward.xyz));
    float ambient = 0.7 + 0.2 * facingCamera + 0.07 * outward.y;
    vec3 light = ambient + vec3(0.0, 0.0, 0.04) + vec3(0.27, 0.23, 0.12) * sunlit;
    paint = GLOWS ? tint : vec4(tint.rgb * light, tint.a);
    extra.xy = 64.5 + position.yz * vec2(face.across.w, face.up.w) * grainCells / 2.0;
    extra.z = GLOWS ? -1.0 : sunlit * 0.2;
    return true;
  }`;

export const boxShadowGlsl = /* glsl */ `
  ${boxGlsl}
  bool shape() {
    Face face = faceToward(sun);
    if (IS_OF_OUTLINE || !HAS_SHADOW || face.across.w * face.up.w <= 0.03) return false;
    point = cornerOf(face);
    point.xz -= max(0.0, point.y - FLOOR_Y) * vec2(${sunSlant.x}, ${sunSlant.y});
    point.y = FLOOR_Y;
    paint = vec4(0.04, 0.1, 0.2, 0.33);
    return true;
  }`;
