// A link as a QR code, for a friend in the same room.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ui/kit/ui.hpp"

namespace chance::ui {

class QrCode {
 public:
  // In the largest square of `area`. A text too long to be scanned at that size is not drawn, and
  // then this returns false.
  bool draw(Ui& ui, Rect area, const std::string& text);

 private:
  std::string text_;
  std::vector<std::uint8_t> code_;  // in the library's form; empty if the text does not fit one
};

}  // namespace chance::ui
