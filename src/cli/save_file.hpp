// The file of `chance play --save`, which another terminal or an editor may change at any time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/match.hpp"

namespace chance::cli {

struct PlayArguments;

class SaveFile {
 public:
  enum class Kept : std::uint8_t {
    Saved,     // the file holds the match, or there is no file to keep
    CaughtUp,  // the game had been played on elsewhere, and the match is now the file's
  };

  // With no path, nothing is read or written.
  explicit SaveFile(std::optional<std::string> path) : path_(std::move(path)) {}

  // The game to resume; nothing if the file is absent or empty.
  Result<std::optional<Match>> open();

  // Writes what has changed since the last call, and refuses if the file now holds anything else.
  Result<Kept> keep(Match& match);

  // What to tell the player after Kept::CaughtUp.
  std::string caught_up_text() const;

  // A refusal that says what is wrong with the file: "holds another game".
  Error left_alone(std::string_view fault) const;

 private:
  std::optional<std::string> path_;
  std::optional<Record> last_seen_;  // what the file held when it was last read or written
};

// The new game that the arguments describe, or the one in their file.
Result<Match> start_or_resume(const PlayArguments& arguments, SaveFile& file);

}  // namespace chance::cli
