#pragma once

#include <nlohmann/json.hpp>
#include <string_view>
#include <vector>

#include "tests/support/program.hpp"

namespace damka {

using Json = nlohmann::json;

/// Throws unless each line is valid JSON in valid UTF-8.
inline std::vector<Json> json_lines(std::string_view text) {
    std::vector<Json> objects;
    for (const std::string& line : lines_of(text)) objects.push_back(Json::parse(line));
    return objects;
}

}  // namespace damka
