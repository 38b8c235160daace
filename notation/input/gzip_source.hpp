#pragma once

#include <memory>

#include "notation/input/archive.hpp"
#include "notation/input/lookahead.hpp"

namespace damka {

/// What a gzip stream holds, or several joined. libarchive would not verify their checksums.
[[nodiscard]] std::unique_ptr<Archive> open_gzip(Lookahead& packed);

}  // namespace damka
