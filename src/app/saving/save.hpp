// A saved game: its record, with one more member for what is needed to resume it exactly. Since
// readers ignore members that they do not know, it is also a valid record.
#pragma once

#include <cstdint>
#include <string>

#include "core/match.hpp"
#include "formats/json.hpp"

namespace chance::app {

struct SaveNotes {
  std::int64_t writes = 0;  // so that no two have the same text
  std::int64_t time = 0;    // of the last write, in Unix seconds; the latest game is the open one
  std::string draft = {};
  bool in_history = false;
  std::int64_t first_ended = 0;  // the date that it keeps if its ending is undone and played again
};

struct Save {
  Match match;
  SaveNotes notes;
};

std::string write_save(const Record& record, const SaveNotes& notes);

// Checks it whole and replays it. A plain record is a save with empty notes.
Result<Save> read_save(const Json& json);
Result<Save> read_save(const std::string& bytes);

// Refuses an unfinished game that no screen could go on with.
Status check_playable(const Match& match);

// An id that depends only on the record, so that importing it twice gives one game.
std::string derived_id(const Record& record);

// The same game under an id of its own, for when it went different ways on two devices.
Save forked(Save save);

}  // namespace chance::app
