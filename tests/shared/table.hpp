#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "notation/text/ascii.hpp"
#include "tests/support/program.hpp"

// The reference data that stands beside the project, where it does.
namespace damka {

inline std::filesystem::path shared_path(const std::filesystem::path& name) {
    return std::filesystem::path(DAMKA_SHARED_DIR) / name;
}

using Row = std::map<std::string, std::string>;

/// Tab-separated, with a header.
inline std::vector<Row> read_table(const std::filesystem::path& path) {
    const std::vector<std::string> lines = lines_of(read_file(path));
    const std::vector<std::string_view> header = split(lines.at(0), '\t');
    std::vector<Row> rows(lines.size() - 1);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::vector<std::string_view> cells = split(lines[row + 1], '\t');
        for (std::size_t column = 0; column < header.size(); ++column)
            rows[row].emplace(header[column], cells.at(column));
    }
    return rows;
}

}  // namespace damka
