# Debian's utf8proc has no CMake package.
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(damka_notation STATIC ${sources})
target_include_directories(damka_notation SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(damka_notation PUBLIC damka_rules PRIVATE fmt::fmt ${UTF8PROC_LIBRARY})
damka_warnings(damka_notation)
