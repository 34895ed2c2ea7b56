# The `chance` program: the window and the command line.

find_package(Threads REQUIRED)
# Homebrew keeps it off the usual paths.
list(APPEND CMAKE_SYSTEM_PREFIX_PATH /opt/homebrew/opt/icu4c /usr/local/opt/icu4c)
find_package(ICU 67 QUIET COMPONENTS i18n uc data)
if(NOT ICU_FOUND)
  message(FATAL_ERROR "The window needs ICU 67 or newer. Install apt's libicu-dev or Homebrew's icu4c.")
endif()

chance_layer(cli FOLDERS cli PUBLIC games formats PRIVATE CLI11::CLI11 embedded_files Threads::Threads
             EXCEPTIONS)
target_compile_definitions(cli PRIVATE CHANCE_VERSION="${PROJECT_VERSION}")
chance_layer(conventions FOLDERS platform/icu PUBLIC base
             PRIVATE ICU::i18n ICU::uc ICU::data Threads::Threads ${CMAKE_DL_LIBS})
# Or conda-forge's Clang would first find the headers of another ICU, which come with Node.
set_target_properties(conventions PROPERTIES NO_SYSTEM_FROM_IMPORTED ON)
chance_layer(platform FOLDERS platform/gl platform/native
             PUBLIC ui conventions imgui_backends embedded_files Threads::Threads)

add_executable(chance src/main.cpp)
chance_own_code(chance)
target_link_libraries(chance PRIVATE cli platform)

include(GNUInstallDirs)
install(TARGETS chance)
set(notices "${CMAKE_INSTALL_DATADIR}/doc/game-of-chance")
install(FILES LICENSE docs/library-licences.txt DESTINATION "${notices}")
install(FILES docs/icu-licence.txt DESTINATION "${notices}")
install(FILES assets/fonts/LICENSE.txt DESTINATION "${notices}" RENAME font-licence.txt)
install(FILES assets/words/LICENSE.txt DESTINATION "${notices}" RENAME word-list-licence.txt)
