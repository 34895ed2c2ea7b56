// The figures at the head of a review.
#pragma once

#include <span>
#include <string>

#include "ui/kit/ui.hpp"

namespace chance::ui {

struct Term {
  enum class Tone : std::uint8_t { Plain, Good, Bad, Total };

  std::string name;  // "Luck"
  std::string figure;
  Tone tone = Tone::Plain;
};

void term_tiles(Ui& ui, Rect area, std::span<const Term> terms, int columns, std::string name);

// "2 mistakes in 30 moves."
std::string mistakes_text(std::size_t mistakes, std::size_t all);

// A panel of four terms, and sentences under them.
float summary_height(Ui& ui, float width, std::span<const Term> terms,
                     std::span<const std::string> findings);
void review_summary(Ui& ui, Rect area, std::span<const Term> terms,
                    std::span<const std::string> findings);

}  // namespace chance::ui
