// Cloth under a lamp. It covers the whole screen, so it has no loops and no textures.

// [1] and [2]: the lit and the shaded colour. [3]: a fibre's size in pixels, and the grain's depth.
uniform vec4 values[7];

in vec2 place;
out vec4 colour;

float noise(vec2 cell) {
  vec2 mixed = fract(cell * vec2(0.1031, 0.0973));
  mixed += dot(mixed, mixed.yx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.x);
}

void main() {
  vec2 from_lamp = (place - vec2(0.0, -0.3)) * vec2(0.72, 0.6);
  float shade = min(dot(from_lamp, from_lamp), 1.0);
  vec3 cloth = mix(values[1].rgb, values[2].rgb, shade * (1.5 - 0.5 * shade));
  // The grain also hides the bands that so slow a gradient would show.
  float grain = noise(floor(gl_FragCoord.xy / values[3].x));
  colour = vec4(cloth * (1.0 + values[3].y * (grain - 0.5)), 1.0);
}
