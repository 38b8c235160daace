find_package(Catch2 REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(damka_test_support OBJECT ${support_sources})
target_link_libraries(damka_test_support PUBLIC damka_notation fmt::fmt Catch2::Catch2)
target_compile_definitions(damka_test_support PUBLIC DAMKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
damka_warnings(damka_test_support)

include(Catch)

# One program for each folder, with one CTest test for each of its test cases.
function(damka_test_suite folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE damka_test_support ${ARGN})
    damka_warnings(${folder}_tests)
    catch_discover_tests(${folder}_tests TEST_PREFIX "${folder}: ")
endfunction()

damka_test_suite(rules)
find_package(LibArchive REQUIRED)
damka_test_suite(notation LibArchive::LibArchive)
