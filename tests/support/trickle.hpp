#pragma once

#include <algorithm>

#include "notation/input/byte_source.hpp"

namespace damka {

/// Gives its bytes a few at a time, as a pipe may.
class Trickle final : public ByteSource {
public:
    Trickle(std::string_view bytes, std::size_t step) : bytes_(bytes), step_(step) {}

    BytesRead read(std::span<char> buffer) override {
        return bytes_.read(buffer.first(std::min(buffer.size(), step_)));
    }

private:
    MemorySource bytes_;
    std::size_t step_;
};

}  // namespace damka
