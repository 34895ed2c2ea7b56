// Reads the .mo file that gettext's msgfmt makes of a language's .po file.
#pragma once

#include <memory>
#include <string>

#include "base/language.hpp"

namespace chance {

// Null if the file is damaged.
std::unique_ptr<const Catalogue> read_catalogue(std::string bytes);

}  // namespace chance
