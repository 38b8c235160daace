cmake_minimum_required(VERSION 3.20)
project(damka VERSION 0.1.0 DESCRIPTION "Adjudicator and notation tool for draughts and morris" LANGUAGES CXX)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" DAMKA_IS_TOP_LEVEL)
option(DAMKA_TESTS "Build the tests and the benchmark" OFF)
option(DAMKA_FUZZ "Build the fuzzers instead of the tests; needs clang" OFF)
option(DAMKA_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)

if(DAMKA_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)

function(damka_warnings target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-missing-field-initializers
        $<$<BOOL:${DAMKA_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()

add_subdirectory(rules)
add_subdirectory(notation)
add_subdirectory(cli)

if(DAMKA_FUZZ)
    add_subdirectory(tests/fuzz)
elseif(DAMKA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
