// Asks for a person's name: typed, or chosen with a tap from those that are known.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "ui/widgets/flow.hpp"

namespace chance::ui {

class NameDialog {
 public:
  // With a stored name in the field, or nothing.
  void open(std::string name);
  // Opens it again after an answer that will not do.
  void refuse(Ui& ui, std::string fault);
  void close() { open_ = false; }
  bool is_open() const { return open_; }

  // Closes itself on an answer, which it returns: a name that check_name() accepts.
  std::optional<std::string> draw(Ui& ui, std::string_view title, std::string_view known_heading,
                                  std::span<const std::string> known);

 private:
  bool open_ = false;
  std::string name_;
  std::string text_;  // the same as it is shown, until it is edited
  std::string fault_;
  Flow flow_;
};

}  // namespace chance::ui
