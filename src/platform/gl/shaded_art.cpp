#include "platform/gl/shaded_art.hpp"

#define GL_GLEXT_PROTOTYPES
#include <SDL_log.h>
#include <SDL_opengl.h>
#include <SDL_video.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <string>

#include "base/text.hpp"
#include "embedded_files.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/theme.hpp"

#ifdef __EMSCRIPTEN__
// Looking functions up by name would link all of WebGL into the page.
#define CHANCE_GL(name) name
#define CHANCE_GLSL_VERSION "#version 300 es\nprecision highp float;\n"
#else
// The program is not linked to OpenGL, so that its subcommands run where there is none.
#define CHANCE_GL(name) reinterpret_cast<decltype(&(name))>(SDL_GL_GetProcAddress(#name))
#define CHANCE_GLSL_VERSION "#version 330 core\n"
#endif

namespace chance::platform {
namespace {

using Vector = std::array<float, 4>;

void attach(GLuint program, GLenum stage, std::string_view file) {
  const std::string source = concat(CHANCE_GLSL_VERSION, embedded_file(file));
  const char* text = source.c_str();
  const GLuint shader = CHANCE_GL(glCreateShader)(stage);
  CHANCE_GL(glShaderSource)(shader, 1, &text, nullptr);
  CHANCE_GL(glCompileShader)(shader);
  CHANCE_GL(glAttachShader)(program, shader);
  CHANCE_GL(glDeleteShader)(shader);
}

Vector to_vector(const ui::Canvas& canvas, ui::Colour colour) {
  const auto unit = [](float channel) { return channel / 255; };
  const ui::Rgba seen = colour.in(canvas.theme());
  return {unit(seen.red), unit(seen.green), unit(seen.blue), unit(seen.alpha)};
}

}  // namespace

// One call of a program, kept in the draw list until the frame is rendered.
struct ShadedArt::Quad {
  Program program;
  ui::Rect area;
  std::array<Vector, 7> values = {};  // the first is filled in from `area`
};

ShadedArt::ShadedArt() : felt_(link("shaders/felt.frag")), die_(link("shaders/die.frag")) {}

ShadedArt::~ShadedArt() {
  CHANCE_GL(glDeleteProgram)(felt_.id);
  CHANCE_GL(glDeleteProgram)(die_.id);
}

void ShadedArt::felt(ui::Canvas& canvas, ui::Rect area) {
  Quad quad{felt_, area};
  // The grain is a share of the cloth's brightness, so a pale cloth needs less of it.
  const float grain = canvas.theme() == ui::Theme::Light ? 0.018F : 0.07F;
  quad.values[1] = to_vector(canvas, ui::colour::cloth);
  quad.values[2] = to_vector(canvas, ui::colour::cloth_shade);
  quad.values[3] = {std::ceil(canvas.pixel_ratio() / 2), grain};
  queue(canvas, quad);
}

void ShadedArt::die(ui::Canvas& canvas, const ui::DiePose& pose) {
  const float reach = 2.05F + 0.95F * pose.lift;  // in half sides: a corner, and its shadow
  const float side = 2 * reach * pose.half_side;
  const float pixel = 1 / (pose.half_side * canvas.pixel_ratio());
  const ui::Point shadow = (pose.shadow - pose.centre) * (1 / pose.half_side);
  const auto& axes = pose.axes;

  Quad quad{die_, ui::Rect::around(pose.centre, side, side)};
  quad.values[1] = {axes[0], axes[1], axes[2], reach};
  quad.values[2] = {axes[3], axes[4], axes[5], pixel};
  quad.values[3] = {axes[6], axes[7], axes[8], pose.opacity};
  quad.values[4] = {shadow.x, shadow.y, pose.lift, pose.blank ? 0.0F : 1.0F};
  quad.values[5] = to_vector(canvas, ui::colour::shadow);
  quad.values[6] = to_vector(canvas, ui::colour::edge);
  queue(canvas, quad);
}

ShadedArt::Program ShadedArt::link(const char* fragment_file) {
  const GLuint id = CHANCE_GL(glCreateProgram)();
  attach(id, GL_VERTEX_SHADER, "shaders/quad.vert");
  attach(id, GL_FRAGMENT_SHADER, fragment_file);
  CHANCE_GL(glLinkProgram)(id);

  GLint linked = GL_FALSE;
  CHANCE_GL(glGetProgramiv)(id, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return {id, CHANCE_GL(glGetUniformLocation)(id, "values")};

  std::array<char, 512> reason{};
  CHANCE_GL(glGetProgramInfoLog)(id, reason.size(), nullptr, reason.data());
  // A log, not for the player.
  SDL_Log("%s was refused, so the art is drawn flat: %s", fragment_file, reason.data());
  CHANCE_GL(glDeleteProgram)(id);
  return {};
}

void ShadedArt::queue(ui::Canvas& canvas, Quad quad) {
  canvas.list().AddCallback(&render, &quad, sizeof quad);
  canvas.list().AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

void ShadedArt::render(const ImDrawList* /*list*/, const ImDrawCmd* command) {
  Quad quad;
  std::memcpy(&quad, command->UserCallbackData, sizeof quad);  // ImGui does not align its copy

  const ImDrawData& frame = *ImGui::GetDrawData();
  const ImVec2 screen = frame.DisplaySize;
  const ui::Point centre = quad.area.centre();
  quad.values[0] = {2 * centre.x / screen.x - 1, 1 - 2 * centre.y / screen.y,
                    quad.area.width / screen.x, -quad.area.height / screen.y};

  // ImGui sets the scissor for its own commands only.
  const ImVec4 clip = command->ClipRect;
  const auto pixels = [](float size, float scale) {
    return static_cast<GLint>(std::lround(std::max(size * scale, 0.0F)));
  };
  const ImVec2 scale = frame.FramebufferScale;
  CHANCE_GL(glScissor)(pixels(clip.x, scale.x), pixels(screen.y - clip.w, scale.y),
                       pixels(clip.z - clip.x, scale.x), pixels(clip.w - clip.y, scale.y));

  CHANCE_GL(glUseProgram)(quad.program.id);
  CHANCE_GL(glUniform4fv)(quad.program.values, quad.values.size(), quad.values[0].data());
  CHANCE_GL(glDrawArrays)(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace chance::platform
