#pragma once

#include <cstddef>
#include <cstdint>

namespace damka {

inline constexpr std::size_t gap_block = 64;

/// Gives a bit for each of a block's bytes that is a blank, a line feed or a carriage return.
using GapFinder = std::uint64_t (*)(const char* block);

std::uint64_t find_gaps_portably(const char* block);

/// With the widest instructions that this processor has.
[[nodiscard]] GapFinder fastest_gap_finder();

}  // namespace damka
