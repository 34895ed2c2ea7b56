// What a game adds to its experiment on the Odds screen: a picture of one trial, and lessons.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "base/message.hpp"
#include "odds/trial_stream.hpp"
#include "play/resources.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// The latest trial of a run, to be played again from its luck.
struct Trial {
  const odds::Plan& plan;
  odds::TrialStream& luck;  // at its start
  float progress;           // of its animation, which takes a second
  Resources& resources;
  bool four_colour_deck;
};

// Returns a sentence that says what came of it.
using DrawTrial = std::string(Ui&, Rect, const Trial&);

// A view that takes the place of the charts. It lasts as long as the experiment and its seed.
class Lesson {
 public:
  virtual ~Lesson() = default;

  // `area` is inside a panel, and `bar` is the row for buttons under it.
  virtual void draw(Ui& ui, Rect area, Rect bar, bool four_colour_deck) = 0;
};

using MakeLesson = std::unique_ptr<Lesson>(const Seed&);

struct ListedLesson {
  Message name;  // one short word
  MakeLesson& make;
  std::string_view variant = {};  // if it is about only one
};

struct OddsViews {
  DrawTrial* draw_trial = nullptr;
  float trial_height = 150;  // the least that its picture needs
  std::span<const ListedLesson> lessons = {};
};

}  // namespace chance::ui
