// Turns a box of a BoxBatch into quads. Of two opposite faces the camera sees at most one, and the
// sun one, so three quads are enough. Each `shape` sets `point`, `paint` and `extra`, and says
// whether the quad is drawn.
import { sunDirection, sunSlant } from "../atmosphere";

/** Three faces, and then three for the outline. */
export const quadsInBox = 6;
export const texelsInBox = 6;
/** Of the texture, which may be no wider than 2,048. */
export const boxesInRow = 256;

const boxGlsl = /* glsl */ `
  uniform highp sampler2D boxes;
  attribute float number;
  const vec3 sun = vec3(${sunDirection.toArray().join()});
  // From the middle to each of three sides, and the box's own size that way.
  #define HALF(axis) texel(axis)
  #define MIDDLE texel(3).xyz
  #define FLOOR_Y texel(3).w
  #define TINT texel(4)
  #define GLOWS (texel(5).x > 0.5)
  #define IS_OUTLINED (texel(5).y > 0.5)
  #define HAS_SHADOW (texel(5).z > 0.5)

  vec4 texel(int at) {
    int box = int(number) / ${4 * quadsInBox};
    return texelFetch(boxes, ivec2(box % ${boxesInRow} * ${texelsInBox} + at, box / ${boxesInRow}), 0);
  }

  int quad() { return int(number) / 4 % ${quadsInBox}; }

  // Across and up, from the middle of the quad.
  vec2 steps() {
    int corner = int(number) % 4;
    return vec2(corner == 1 || corner == 2, corner >= 2) * 2.0 - 1.0;
  }

  struct Face { vec4 outward, across, up; };

  // Its corners run anticlockwise, seen from outside.
  Face faceToward(vec3 way) {
    Face face = Face(HALF(quad() % 3), HALF((quad() + 1) % 3), HALF((quad() + 2) % 3));
    if (dot(way, face.outward.xyz) > 0.0) return face;
    return Face(-face.outward, face.up, face.across);
  }

  vec3 cornerOf(vec3 middle, Face face) {
    return middle + (face.outward + steps().x * face.across + steps().y * face.up).xyz;
  }`;

export const boxShapeGlsl = /* glsl */ `
  ${boxGlsl}
  const float grainCells = 2.5;
  // The width of an outline, as a share of the distance to the camera.
  const float inkShare = 0.0015;

  // The far side of a slightly larger box, turned inside out, shows only round the edge.
  bool shapeOutline(vec3 middle, Face near) {
    float width = inkShare * distance(middle, cameraPosition);
    vec3 lengths = vec3(length(near.outward.xyz), length(near.across.xyz), length(near.up.xyz));
    vec3 grown = 1.0 + width / lengths;
    point = cornerOf(middle, Face(-near.outward * grown.x, near.across * grown.y, near.up * grown.z));
    paint = vec4(0.2, 0.12, 0.1, 2.0);
    return all(greaterThanEqual(lengths, vec3(2.0 * width)));
  }

  bool shape() {
    bool glows = GLOWS;
    if (quad() >= 3 && (glows || !IS_OUTLINED)) return false;
    vec3 middle = MIDDLE;
    Face face = faceToward(cameraPosition - middle);
    if (quad() >= 3) return shapeOutline(middle, face);
    if (face.outward.xyz == vec3(0.0)) return false;
    point = cornerOf(middle, face);
    vec3 outward = normalize(face.outward.xyz);
    float sunlit = clamp(dot(outward, sun) * 1.25, 0.0, 1.0);
    // Some light comes from the camera, so that a face is never lost in its own shade.
    float facingCamera = dot(outward, normalize(cameraPosition - middle - face.outward.xyz));
    float ambient = 0.7 + 0.2 * facingCamera + 0.07 * outward.y;
    vec3 light = ambient + vec3(0.0, 0.0, 0.04) + vec3(0.27, 0.23, 0.12) * sunlit;
    paint = TINT * vec4(glows ? vec3(1.0) : light, 1.0);
    extra.xy = 64.5 + steps() * vec2(face.across.w, face.up.w) * grainCells / 2.0;
    extra.z = glows ? -1.0 : sunlit * 0.2;
    return true;
  }`;

export const boxShadowGlsl = /* glsl */ `
  ${boxGlsl}
  bool shape() {
    if (quad() >= 3 || !HAS_SHADOW) return false;
    Face face = faceToward(sun);
    if (face.across.w * face.up.w <= 0.03) return false;
    float floorY = FLOOR_Y;
    point = cornerOf(MIDDLE, face);
    point.xz -= max(0.0, point.y - floorY) * vec2(${sunSlant.x}, ${sunSlant.y});
    point.y = floorY;
    paint = vec4(0.04, 0.1, 0.2, 0.33);
    return true;
  }`;
