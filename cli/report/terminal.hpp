#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "notation/replay/finding.hpp"

namespace damka {

/// A user's text, made safe for a terminal: valid UTF-8 on one line, with control characters spelled out.
[[nodiscard]] std::string printable(std::string_view text);

/// The start of a long text, with an ellipsis.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t most_characters);

/// With blanks after it, up to this many columns.
[[nodiscard]] std::string padded(std::string_view text, std::size_t width);

/// Broken into lines at its blanks.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, std::size_t columns);

enum class Ink : std::uint8_t { bold, faint, red, yellow, cyan, green };

[[nodiscard]] Ink ink_of(Severity severity);

/// Colours text, or leaves it alone where the output is no terminal.
class Paint {
public:
    explicit Paint(bool enabled) : enabled_(enabled) {}

    [[nodiscard]] std::string operator()(Ink ink, std::string_view text) const;

private:
    bool enabled_;
};

}  // namespace damka
