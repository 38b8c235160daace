#include "tests/shared/table.hpp"
#include "tests/support/catch.hpp"

namespace damka::perft_test {
namespace {

/// Returns how many counts it checked.
int check_counts(unsigned long long largest) {
    int checked = 0;
    for (Row row : read_table(shared_path("perft.tsv"))) {
        int depth = 0;
        for (const std::string_view expected : split(row["counts"], ' ')) {
            if (std::stoull(std::string(expected)) > largest) break;
            std::vector<std::string> arguments{"perft", "--variant", row["variant"], std::to_string(++depth)};
            if (row["fen"] != "-") arguments.push_back("--fen=" + row["fen"]);
            if (row["counting"] == "routes") arguments.emplace_back("--routes");
            INFO(row["variant"] << ' ' << row["fen"] << ' ' << row["counting"] << " at depth " << depth);
            CHECK(split(trimmed(run_damka(arguments).out), ' ').back() == expected);
            ++checked;
        }
    }
    return checked;
}

}  // namespace

TEST_CASE("The listed counts up to half a million are met") {
    CHECK(check_counts(500'000) > 0);
}

// Too slow for every run: `shared_tests "[deep]"` in an optimised build.
TEST_CASE("Every listed count is met", "[.deep]") {
    CHECK(check_counts(~0ULL) > 0);
}

}  // namespace damka::perft_test
