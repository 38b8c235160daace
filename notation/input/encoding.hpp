#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace damka {

enum class Encoding : std::uint8_t { utf8, utf16_le, utf16_be, windows_1250, windows_1251, windows_1252 };

}  // namespace damka
