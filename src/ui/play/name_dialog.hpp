// Asks for a person's name: typed, or chosen with a tap from those that are known.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "ui/widgets/flow.hpp"

namespace chance::ui {

class NameDialog {
 public:
  // With `text` in the field.
  void open(std::string text);
  void close() { open_ = false; }
  bool is_open() const { return open_; }

  // Closes itself on an answer, which it returns: a name that check_name() accepts.
  std::optional<std::string> draw(Ui& ui, std::string_view title, std::string_view known_heading,
                                  std::span<const std::string> known);

 private:
  bool open_ = false;
  std::string text_;
  std::string fault_;
  Flow flow_;
};

}  // namespace chance::ui
