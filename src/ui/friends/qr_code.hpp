// A link as a QR code, for a friend in the same room.
#pragma once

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
  void encode(const std::string& text);

  std::string text_;
  float modules_ = 0;       // along one side, with the margins
  std::vector<Rect> runs_;  // of dark modules; none if the text does not fit a code
  std::string path_;        // the same in SVG, for the plain view
};

}  // namespace chance::ui
