// A line of text as it went into the picture, for the tests of language, size and contrast.
#pragma once

#include <string>

#include "ui/kit/colour.hpp"
#include "ui/kit/geometry.hpp"

struct ImDrawList;

namespace chance::ui {

struct PaintedText {
  std::string text;
  Rect box;        // as high as its capitals; empty if it is scrolled out of view
  float size = 0;  // the em, in logical pixels
  Rgba colour;
  const ImDrawList* list = nullptr;
  int indices_before = 0;  // of the list's triangles
};

}  // namespace chance::ui
