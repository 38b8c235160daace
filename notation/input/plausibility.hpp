#pragma once

#include <string_view>

#include "notation/input/encoding.hpp"

namespace damka {

/// Bytes above 127 in a row, with the text around them.
struct Run {
    char before = ' ';
    std::string_view bytes;
    std::string_view after;
};

/// Whether the bytes are UTF-8 that no code page would produce by chance.
[[nodiscard]] bool is_surely_utf8(std::string_view bytes);

/// How odd the run would be, read in UTF-8 or a Windows code page: about 1 for each ordinary letter of
/// a code page, and 5 or more for each thing that people do not write.
[[nodiscard]] int oddness(const Run& run, Encoding encoding);

}  // namespace damka
