// Gives a person another name wherever it is kept: in the history, in saved games and in the
// remembered line-ups. If someone has that name already, the two become one.
#pragma once

#include <string>
#include <vector>

#include "app/saving/open_games.hpp"

namespace chance::app {

class Renamer {
 public:
  Renamer(const Clock& clock, History& history, OpenGames& games, Notices& notices)
      : clock_(clock), history_(history), games_(games), notices_(notices) {}

  // `to` must pass check_name(), and the history must have been loaded. It goes on between frames,
  // a few games at a time, and ends with a notice.
  void start(std::string from, std::string to);
  bool busy() const { return busy_; }

 private:
  void rename_next();
  void store(const std::vector<Record>& records, std::size_t asked_for);
  void finish();

  const Clock& clock_;
  History& history_;
  OpenGames& games_;
  Notices& notices_;

  bool busy_ = false;
  std::string from_;
  std::string to_;
  std::vector<std::string> waiting_;  // ids
  std::size_t renamed_ = 0;
  std::size_t shared_ = 0;  // games that both played in
  std::size_t failed_ = 0;
};

}  // namespace chance::app
