# Compiles each catalogue of assets/languages into generated/languages, and lists them there.
# Sets language_files to all of that.

find_program(MSGFMT msgfmt)
if(NOT MSGFMT)
  message(FATAL_ERROR "The translations need msgfmt. Install gettext, from apt or Homebrew.")
endif()

set(languages "${PROJECT_BINARY_DIR}/generated/languages")
set(language_files "${languages}/list.txt")
set(language_list "")
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/languages/*.po")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogues})
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM code)
  file(STRINGS "${catalogue}" name ENCODING UTF-8 REGEX "^\"X-Language-Name: ")
  if(NOT name MATCHES ": ([^\\]+)")
    message(FATAL_ERROR "${catalogue} has no X-Language-Name: see docs/languages.md.")
  endif()
  string(APPEND language_list "${code} ${CMAKE_MATCH_1}\n")
  add_custom_command(OUTPUT "${languages}/${code}.mo" DEPENDS "${catalogue}" VERBATIM
    COMMAND "${MSGFMT}" --check-format --no-hash --endianness=little
            -o "${languages}/${code}.mo" "${catalogue}")
  list(APPEND language_files "${languages}/${code}.mo")
endforeach()
file(CONFIGURE OUTPUT "${languages}/list.txt" CONTENT "${language_list}")
add_custom_target(languages DEPENDS ${language_files})
