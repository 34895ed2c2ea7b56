// The dialog that deals several cards each, and chooses the deck.
#pragma once

#include "games/deck/deck.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

class DealDialog final : Part {
 public:
  // Where it opens, which says what the screen behind it lacks.
  enum class Over : std::uint8_t { Table, Hand };

  DealDialog(Ui& ui, const app::App& app, Over over) : Part(ui, app), over_(over) {}

  void open() { open_ = true; }
  void close() { open_ = false; }
  void draw();

 private:
  const deck::State& state() const { return app().table().deck(); }
  void draw_deal(Rect row);
  void draw_tools(Rect row);
  void draw_choices(Rect rows);
  void finish_with(const deck::Move& move);

  Over over_;
  bool open_ = false;
  int cards_each_ = 5;
};

// Fewer or more hands.
void hands_stepper(Ui& ui, Rect rect, const deck::State& state);

}  // namespace chance::ui
