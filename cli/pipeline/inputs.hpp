#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "notation/input/byte_source.hpp"

namespace damka {

inline constexpr std::string_view standard_input_name = "-";

struct InputPath {
    std::string name;
    /// For a directory that cannot be listed.
    std::optional<InputError> error;
};

struct FoundInputs {
    std::vector<InputPath> paths;
    std::size_t passed_over = 0;
};

/// The argument itself, or for a directory the game files under it, in name order.
[[nodiscard]] FoundInputs find_inputs(const std::string& argument);

}  // namespace damka
