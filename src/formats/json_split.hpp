// Takes the one long list out of a large JSON object, so that its items can be parsed one at a
// time: a backup of 64 MB never becomes one tree, nor one long pause.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chance {

struct SplitJson {
  std::string rest;                     // the object, with that list empty
  std::vector<std::string_view> items;  // parts of the text that was split
};

// Only brackets, quotes and commas are looked at; every other fault is left for parse_json() to
// find in the part that holds it. Without such a list, `rest` is the whole text. Splitting stops
// at one item more than `most_items`.
SplitJson split_json(std::string_view text, std::string_view list_name, std::size_t most_items);

}  // namespace chance
