# The `chance` program: the window and the command line.

find_package(Threads REQUIRED)

chance_layer(cli FOLDERS cli PUBLIC games formats PRIVATE CLI11::CLI11 embedded_files Threads::Threads
             EXCEPTIONS)
target_compile_definitions(cli PRIVATE CHANCE_VERSION="${PROJECT_VERSION}")
chance_layer(platform FOLDERS platform/gl platform/native
             PUBLIC ui imgui_backends embedded_files Threads::Threads)

add_executable(chance src/main.cpp)
chance_own_code(chance)
target_link_libraries(chance PRIVATE cli platform)

include(GNUInstallDirs)
install(TARGETS chance)
set(notices "${CMAKE_INSTALL_DATADIR}/doc/game-of-chance")
install(FILES LICENSE docs/library-licences.txt DESTINATION "${notices}")
install(FILES assets/fonts/LICENSE.txt DESTINATION "${notices}" RENAME font-licence.txt)
install(FILES assets/words/LICENSE.txt DESTINATION "${notices}" RENAME word-list-licence.txt)
