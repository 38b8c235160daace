#pragma once

#include <array>
#include <span>
#include <vector>

#include "notation/input/plausibility.hpp"

namespace damka {

/// Tells UTF-8 and the Windows code pages apart, also where a file changes from one to another.
class EncodingDetector {
public:
    /// The earlier wins a tie.
    static constexpr std::array candidates{Encoding::utf8, Encoding::windows_1252, Encoding::windows_1250,
                                           Encoding::windows_1251};

    /// An encoding for each of the text's next runs: the least odd reading of them all, where each change
    /// of encoding counts as odd too. The runs are views into one buffer, in order.
    [[nodiscard]] std::vector<Encoding> choose(std::span<const Run> runs);

private:
    /// For each candidate, the oddness of the best reading so far that ends in it.
    std::array<int, candidates.size()> totals_{};
};

}  // namespace damka
