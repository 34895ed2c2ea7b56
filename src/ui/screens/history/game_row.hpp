// One game in a list: its picture, a few lines about it, and a button to delete it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/history/summary_text.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct GameRow {
  std::string id;
  std::string game;
  app::ResultText headline;
  std::string detail;
  std::vector<std::string> marks = {};
  bool reviewable = false;
  app::ResultText scores = {};  // of a game in progress
};

enum class RowAction : std::uint8_t { None, Open, Review, Delete };

// Cuts its room from the top of `room`.
RowAction game_row(Ui& ui, Rect& room, const GameRow& row);

}  // namespace chance::ui
