# The two libraries, as the CMake package `damka`.

# These are public: what they declare is kept in later releases. All other headers are the project's own.
set(public_headers
    rules/board.hpp
    rules/catalogue.hpp
    rules/color.hpp
    rules/counted_draws.hpp
    rules/direction.hpp
    rules/draughts/draughts_rules.hpp
    rules/draw_watch.hpp
    rules/ending.hpp
    rules/expected.hpp
    rules/fault.hpp
    rules/morris/morris_rules.hpp
    rules/move.hpp
    rules/perft.hpp
    rules/position.hpp
    rules/race/race_rules.hpp
    rules/referee.hpp
    rules/rule_set.hpp
    rules/square.hpp
    rules/switches.hpp
    notation/pdn/cursor.hpp
    notation/pdn/fen.hpp
    notation/pdn/move_text.hpp
    notation/pdn/reader.hpp
    notation/pdn/record.hpp
    notation/pdn/result.hpp
    notation/pdn/square_names.hpp
    notation/pdn/written_square.hpp
    notation/repair/slip.hpp
    notation/replay/finding.hpp
    notation/replay/history.hpp
    notation/replay/replay.hpp
    notation/replay/rule_choice.hpp
    notation/replay/rule_names.hpp
    notation/replay/rulebook.hpp
    notation/replay/verdict.hpp
    notation/text/ascii.hpp)
foreach(header IN LISTS public_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${PROJECT_SOURCE_DIR}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/damka/${folder})
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/damka)
install(TARGETS damka_rules damka_notation EXPORT damka INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/damka)
install(EXPORT damka NAMESPACE damka:: FILE damka-targets.cmake DESTINATION ${package_folder})

file(CONFIGURE OUTPUT damka-config.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(ZLIB)
include(${CMAKE_CURRENT_LIST_DIR}/damka-targets.cmake)
]])
include(CMakePackageConfigHelpers)
write_basic_package_version_file(damka-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/damka-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/damka-config-version.cmake
    DESTINATION ${package_folder})
