// A Record as JSON, as docs/formats.md defines it. These functions check its shape; whether the
// game exists and its moves are legal is for Match::open.
#pragma once

#include <string>
#include <string_view>

#include "core/record.hpp"
#include "formats/json.hpp"

namespace chance {

inline constexpr std::string_view record_format = "game-of-chance";

Json record_to_json(const Record& record);
Result<Record> record_from_json(const Json& json);

// The text of a record's file.
std::string write_record(const Record& record);
std::string record_text(const Json& json);

// Reads the bytes of a record's file, in any encoding that decode_text() takes.
Result<Record> read_record(std::string_view bytes);

// The parts of a record that other documents also hold.
Json options_to_json(const std::vector<Option>& options);
Json players_to_json(const std::vector<Player>& players);

class JsonFields;
std::vector<Option> read_options(JsonFields& owner);
std::vector<Player> read_players(JsonFields& owner);

}  // namespace chance
