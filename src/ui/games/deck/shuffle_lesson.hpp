// What the two lessons on shuffling share: a choice of shuffle, a step to be at, and its buttons.
#pragma once

#include "games/deck/shuffles.hpp"
#include "ui/games/odds_views.hpp"

namespace chance::ui {

class ShuffleLesson : public Lesson {
 public:
  void draw(Ui& ui, Rect area, Rect bar, bool four_colour_deck) final;

 protected:
  // The Ace of Spades, the 2 of Hearts and so on: a card shows where it began.
  static Card card_from(int place);

  deck::Shuffle kind() const { return kind_; }
  int step() const { return step_; }    // from 0
  int round() const { return round_; }  // how often it has been started again

  virtual int last_step() const = 0;
  virtual std::string sentence() const = 0;
  // Cuts from `words` whatever goes above the sentence.
  virtual void draw_step(Ui& ui, Rect picture, Rect& words, bool four_colour) const = 0;
  // The height that `words` needs under the picture, on a phone held upright.
  virtual float words_height() const = 0;

 private:
  void draw_choice(Ui& ui, Rect rect);
  void draw_buttons(Ui& ui, Rect rect);

  deck::Shuffle kind_ = deck::Shuffle::FisherYates;
  int step_ = 0;
  int round_ = 0;
};

}  // namespace chance::ui
