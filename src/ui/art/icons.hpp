// Line icons.
#pragma once

#include <cstdint>

#include "ui/kit/geometry.hpp"
#include "ui/kit/theme.hpp"

namespace chance::ui {

class Canvas;

enum class Icon : std::uint8_t {
  None,
  Table,
  Games,
  Grid,
  Odds,
  History,
  Settings,
  Undo,
  Hint,
  Help,
  More,
  Close,
  Back,
  Next,
  Plus,
  Minus,
  Shuffle,
  Sort,
  Check,
  Share,
  Download,
  Upload,
  Copy,
  Trash,
  Play,
  Pause,
  Stop,
  Skip,
  Restart,
  Bot,
  Trophy,
  Shield,
  Warning,
  Expand,
  People,
  Print,
  Erase,
};

// Fills the largest square in `area`; drawn for 24 pixels, and clear from 16.
void draw_icon(Canvas& canvas, Rect area, Icon icon, Colour colour);

}  // namespace chance::ui
