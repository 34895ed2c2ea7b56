// Names for where there is little room. They stay recognisable, differ from each other, and are
// never cut inside a letter or an emoji. The names that are given must all differ.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chance {

// Each in its longest form that fits and could be nobody else's: "Grandma R", "Rose", "Maxim.",
// or "Chr’er" beside "Chr’na". Failing that, its initials.
std::vector<std::string> short_names(std::span<const std::string> names,
                                     const std::function<bool(std::string_view)>& fits);

// About two letters each: "GR" for Grandma Rose, "P10" for Player 10, "Sa2" for Sam 2, "An" for
// Ann and then "Ad" for Andy.
std::vector<std::string> initials_of(std::span<const std::string> names);

}  // namespace chance
