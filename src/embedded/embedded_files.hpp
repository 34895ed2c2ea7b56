// Files that the build compiles into the program (see tools/cmake/Embed.cmake).
#pragma once

#include <string_view>

namespace chance {

// The bytes of a file such as "shaders/die.frag" or, from assets/, "words/words.txt"; empty if
// there is none. They live as long as the program. The page holds only the shaders and fetches the
// rest.
[[nodiscard]] std::string_view embedded_file(std::string_view name);

}  // namespace chance
