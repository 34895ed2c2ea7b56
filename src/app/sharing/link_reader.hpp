// The one reader of links, which arrive as mail and chat leave them: wrapped over lines, quoted in
// a reply, percent-encoded, among other words, or as their code alone.
#pragma once

#include <string_view>

#include "app/route.hpp"

namespace chance::app {

// Where the first link in a text leads. Text with no link leads to a page that says so.
Route pasted_route(std::string_view text);

// The same for the fragment of the page's own address, which is taken as it stands if it is sound.
Route clicked_route(std::string_view fragment);

}  // namespace chance::app
