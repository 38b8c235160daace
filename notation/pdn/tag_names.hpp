#pragma once

#include <optional>
#include <string_view>

namespace damka {

/// The standard English name of a known tag, whatever its letter case or language.
[[nodiscard]] std::optional<std::string_view> standard_tag_name(std::string_view written);

}  // namespace damka
