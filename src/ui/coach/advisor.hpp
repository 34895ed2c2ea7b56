// The Advisor: a position from a game with real dice goes in, and every move comes out ranked. The
// screen has the layout, the keypad, undo and the address; a game gives it a form.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "games/dice/dice.hpp"
#include "ui/coach/ranking.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

// Where the player is to go on.
struct FormPlace {
  std::optional<int> sheet = {};  // none for the advice
  std::string focus = "enter-1";
};

// Why there is no advice yet.
struct Obstacle {
  std::string text;
  bool is_fault = false;    // the position cannot be
  std::string remedy = {};  // a button, which calls the next
  std::function<FormPlace()> mend = {};
};

class AdvisorForm {
 public:
  // A few choices side by side.
  struct Choices {
    std::string name;
    std::vector<std::string> titles = {};
    int chosen = 0;
  };

  // With a Resource, it is waiting for that.
  using Answer = std::variant<Obstacle, Resource, Ranking>;

  virtual ~AdvisorForm() = default;

  // All that has been entered lives in the address, so that it survives a reload and can be sent.
  virtual app::Route route() const = 0;
  virtual Status read(const app::Route& route) = 0;
  // The address of a new game under the same rules.
  virtual app::Route blank() const = 0;

  // 0 for one that has not been entered.
  virtual std::span<Face> dice() = 0;
  // The row under the keypad, such as which roll it is.
  virtual Choices roll() const = 0;
  virtual void set_roll(int chosen) = 0;

  // Cuts any controls of its own from the right of the top row, and returns the title.
  virtual std::string draw_heading(Rect& row) = 0;
  // The names of the sheets that hold the rest of the position.
  virtual std::vector<std::string> sheets() const = 0;
  virtual void draw_sheet(Rect area, int sheet) = 0;
  virtual void draw_dialogs() {}

  virtual Answer answer() = 0;
  // These are for the ranking of the latest answer.
  virtual std::string reason() const = 0;
  virtual FormPlace make(std::size_t move) = 0;
};

std::unique_ptr<Screen> make_advisor_screen(Ui& ui, const app::App& app,
                                            std::unique_ptr<AdvisorForm> form);

}  // namespace chance::ui
