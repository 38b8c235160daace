#pragma once

#include <optional>

#include "notation/input/encoding.hpp"

// Encodings of one byte a character. A byte that its page leaves undefined stands for the control
// character of the same number, so that every file can be written back as it was.
namespace damka {

[[nodiscard]] char32_t character_of(char byte, Encoding page);

[[nodiscard]] std::optional<char> byte_of(char32_t code, Encoding page);

}  // namespace damka
