#pragma once

#include <memory>
#include <optional>
#include <string>

#include "notation/input/byte_source.hpp"
#include "notation/input/sniffing.hpp"

namespace damka {

/// Packed files, read as a stream. As a source it gives the bytes of the current member.
class Archive : public ByteSource {
public:
    /// Moves on to the next file and gives its path, or nothing after the last. A compressed stream holds
    /// one file with an empty path. Nothing can be read after an error.
    virtual Expected<std::optional<std::string>, InputError> next_member() = 0;
};

[[nodiscard]] Expected<std::unique_ptr<Archive>, InputError> open_archive(ByteSource& packed,
                                                                          Packing packing);

}  // namespace damka
