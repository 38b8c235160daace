#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "notation/replay/finding.hpp"

namespace damka::scoring {

/// Something that the organiser should know about the input, beyond the faults of single games.
struct Remark {
    Severity severity = Severity::warning;
    std::string_view code;
    std::string place;
    std::string message;
};

using Remarks = std::vector<Remark>;

}  // namespace damka::scoring
