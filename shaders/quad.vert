// A rectangle with no vertex buffer. The program prepends the #version line, since the same text
// serves as GLSL ES 3.00 and as GLSL 3.30.

// [0] holds the rectangle's centre and half size in clip space; the rest is the fragment shader's.
uniform vec4 values[7];

out vec2 place;  // from -1 to 1, right and down

void main() {
  place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  gl_Position = vec4(values[0].xy + values[0].zw * place, 0.0, 1.0);
}
