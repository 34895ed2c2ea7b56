// Asking the browser for text, and caching its answers.
#include "platform/web/browser_text.hpp"

#include <GLES3/gl3.h>

#include <algorithm>
#include <array>

#include "base/sha256.hpp"
#include "base/text.hpp"
#include "platform/web/bridge.hpp"

namespace chance::platform {
namespace {

std::string css_font(ui::Font font) {
  return concat(font.weight == ui::Weight::Bold ? "bold " : "", fixed(font.size, 2), "px");
}

std::string css_colour(ui::Rgba colour) {
  return '#' + to_hex(std::array{colour.red, colour.green, colour.blue, colour.alpha});
}

GLuint upload(const std::string& rgba, int width, int height) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
  return texture;
}

}  // namespace

BrowserText::Entry* BrowserText::find(std::string_view key) {
  for (Entry& entry : entries_) {
    if (entry.key != key) continue;
    entry.used = true;
    return &entry;
  }
  return nullptr;
}

float BrowserText::width(std::string_view text, ui::Font font) {
  std::string key = concat(css_font(font), ':', text);
  if (const Entry* const known = find(key)) return known->width;
  const auto answer = Bridge::call("text.width", {text, css_font(font)});
  const auto pixels = static_cast<float>(answer ? parse_integer(*answer).value_or(0) : 0);
  entries_.push_back({std::move(key), pixels});
  return pixels;
}

ui::TextImages::Image BrowserText::image(std::string_view text, ui::Font font, ui::Rgba colour,
                                         int room) {
  // Tall enough for stacked accents and for scripts that reach further than Latin.
  const int height = static_cast<int>(font.size * 2);
  const int columns = std::clamp(static_cast<int>(width(text, font)), 1, std::max(1, room));
  std::string key = concat(css_font(font), css_colour(colour), columns, ':', text);
  if (const Entry* const known = find(key)) return known->image;

  const auto pixels = Bridge::call(
      "text.draw", {text, css_font(font), css_colour(colour), concat(columns), concat(height)});
  const Image drawn = pixels ? Image{upload(*pixels, columns, height), columns, height} : Image{};
  entries_.push_back({std::move(key), 0, drawn});
  return drawn;
}

void BrowserText::drop_unused() {
  std::erase_if(entries_, [](const Entry& entry) {
    const auto texture = static_cast<GLuint>(entry.image.texture);
    if (!entry.used && texture != 0) glDeleteTextures(1, &texture);
    return !entry.used;
  });
  for (Entry& entry : entries_) entry.used = false;
}

void BrowserText::drop_all() {
  for (Entry& entry : entries_) entry.used = false;
  drop_unused();
}

}  // namespace chance::platform
