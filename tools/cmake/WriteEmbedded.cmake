# Script: writes OUTPUT, a C++ file that holds each of FILES as a string literal.

set(lookups "")
foreach(file IN LISTS FILES)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(REGEX REPLACE "^(assets|.*/generated)/" "" name "${file}")
  string(APPEND lookups "  if (name == \"${name}\") return \"${bytes}\"sv;\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"embedded_files.hpp\"

std::string_view chance::embedded_file(std::string_view name) {
  using namespace std::string_view_literals;
${lookups}  return {};
}
")
