// One die and its shadow. The die is a cube of side 2 with rounded edges: all points within
// `rounding` of a smaller cube, its core. It is seen from straight above, with no perspective.

// [1] to [3]: the die's axes, then the quad's half size, the size of a pixel and the opacity.
// [4]: the shadow's centre, the height above the table, and 1 if there are pips.
// [5] and [6]: the colours of the shadow and of the die's edge.
uniform vec4 values[7];

in vec2 place;
out vec4 colour;

const float rounding = 0.3;
const float core = 1.0 - rounding;
const float pip_spacing = 0.47;
const vec3 ivory = vec3(1.0, 0.985, 0.945);
const vec3 ivory_shade = vec3(0.6, 0.57, 0.5);
const vec3 lamp = vec3(-0.33, -0.5, 0.8);
const vec3 glint = vec3(-0.3, -0.42, 0.857);

// The distance to the die's outline, negative inside. The core casts a hexagon whose opposite
// sides are its three axes, so this is exact, and the edge is smooth at any size.
float outline(vec2 point, mat3 axes) {
  // A die that lies straight has sides in line with each other; the nudge settles their order.
  mat3x2 sides = core * mat3x2(axes) + 1e-4 * mat3x2(1.0, 3.0, 2.0, -1.0, 5.0, 2.0);
  float nearest = 9.0;
  bool inside = true;
  for (int i = 0; i < 3; i++) {
    vec2 side = sides[i];
    vec2 second = sides[(i + 1) % 3];
    vec2 third = sides[(i + 2) % 3];
    vec2 outward = vec2(-side.y, side.x);
    if (dot(outward, point) < 0.0) outward = -outward;
    vec2 offset = point - sign(dot(outward, second)) * second - sign(dot(outward, third)) * third;
    float along = clamp(dot(offset, side) / dot(side, side), -1.0, 1.0);
    nearest = min(nearest, length(offset - along * side));
    inside = inside && dot(offset, outward) <= 0.0;
  }
  return (inside ? 0.0 : nearest) - rounding;
}

// Where a ray meets the die, or passes closest. On a convex solid Newton's method cannot overshoot.
vec3 surface(vec3 point, vec3 ray) {
  for (int i = 0; i < 7; i++) {
    vec3 away = point - clamp(point, -core, core);
    float gap = length(away);
    float closing = -dot(away, ray) / gap;
    point += ray * (gap - rounding) * min(1.0 / max(closing, 1e-3), 40.0 * closing);
  }
  return point;
}

// From the nearest pip of a face to a point on it.
vec2 from_pip(vec2 point, int face) {
  vec2 pip = vec2(1.0, -1.0) * pip_spacing * (point.x > point.y ? 1.0 : -1.0);
  if (face >= 4) pip = pip_spacing * (step(0.0, point) * 2.0 - 1.0);
  if (face == 6 && abs(point.y) < pip_spacing / 2.0) pip.y = 0.0;
  if (face == 1 || (face % 2 == 1 && length(point) < distance(point, pip))) pip = vec2(0.0);
  return point - pip;
}

vec3 paint(vec3 point, mat3 axes) {
  vec3 normal = normalize(point - clamp(point, -core, core));
  vec3 facing = axes * normal;
  float light = clamp(dot(facing, lamp) * 0.8 + 0.27, 0.0, 1.0);
  light += 0.07 * dot(axes * point, vec3(lamp.xy, 0.0));  // the lamp is near
  vec3 body = mix(ivory_shade, ivory, min(light, 1.02));
  body += 0.1 * pow(max(dot(facing, glint), 0.0), 50.0);

  // Opposite faces add up to seven.
  vec3 size = abs(point);
  int axis = size.z >= max(size.x, size.y) ? 2 : size.x >= size.y ? 0 : 1;
  int face = axis == 2 ? 1 : axis + 2;
  if (point[axis] < 0.0) face = 7 - face;
  vec2 offset = from_pip(axis == 2 ? point.xy : axis == 0 ? point.zy : point.xz, face);
  vec3 slope = axis == 2 ? vec3(offset, 0.0)
             : axis == 0 ? vec3(0.0, offset.yx) : vec3(offset.x, 0.0, offset.y);

  // A pip is a painted hollow, so its far wall catches the lamp.
  float radius = face == 1 ? 0.25 : 0.18;
  vec3 outward = slope / max(length(offset), 1e-4);
  float blur = length(vec2(dot(dFdx(point), outward), dot(dFdy(point), outward)));
  float pip = clamp(0.5 + (radius - length(offset)) / clamp(blur, 1e-4, 0.2), 0.0, 1.0);
  vec3 hollow = axes * normalize(normal - slope * (0.8 / radius));
  vec3 ink = face == 1 ? vec3(0.72, 0.13, 0.18) : vec3(0.09, 0.115, 0.16);
  ink *= 0.45 + 0.8 * max(dot(hollow, lamp), 0.0);
  ink += 0.2 * pow(max(dot(hollow, glint), 0.0), 24.0);

  // Pips fade on a face seen edge on, so that only the top one is read.
  return mix(body, ink, pip * values[4].w * smoothstep(0.0, 0.5, facing.z));
}

void main() {
  mat3 axes = mat3(values[1].xyz, values[2].xyz, values[3].xyz);
  vec2 point = place * values[1].w;
  float depth = -outline(point, axes) / values[2].w;  // inside the outline, in pixels
  float cover = clamp(0.5 + depth, 0.0, 1.0);
  float edge = clamp(0.5 + max(1.0, 0.03 / values[2].w) - depth, 0.0, 1.0) * values[6].a;

  float lift = values[4].z;
  float shadow = 1.0 - smoothstep(-0.3, 0.3 + 0.3 * lift, outline(point - values[4].xy, axes));
  shadow *= (0.55 - 0.3 * lift) * values[5].a;

  vec3 hit = surface(vec3(point, 2.0) * axes, vec3(0.0, 0.0, -1.0) * axes);
  float alpha = mix(shadow, 1.0, cover);
  vec3 body = mix(clamp(paint(hit, axes), 0.0, 1.0), values[6].rgb, edge);
  colour = vec4(mix(values[5].rgb, body, cover / max(alpha, 1e-4)), alpha * values[3].w);
}
