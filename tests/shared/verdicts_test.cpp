#include <set>

#include "tests/shared/table.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/json.hpp"

namespace damka::verdicts_test {
namespace {

/// Each field of a position as a set, since the tables list squares in any order.
std::vector<std::set<std::string>> as_sets(const std::string& fen) {
    std::vector<std::set<std::string>> fields;
    for (const std::string_view field : split(fen, ':')) {
        const auto items =
            field.starts_with('P') || fields.empty() ? std::vector{field} : split(field.substr(1), ',');
        fields.emplace_back(items.begin(), items.end());
    }
    return fields;
}

std::string first_error(const Json& game) {
    for (const Json& diagnostic : game["diagnostics"]) {
        if (diagnostic["severity"] == "error") return diagnostic["code"];
    }
    return "";
}

void check_game(const Json& game, Row row) {
    const auto is_given = [&](const char* column) { return row.contains(column) && row[column] != "-"; };
    INFO(game.dump());
    CHECK(game["status"] == row["status"]);
    if (is_given("game")) CHECK(game["game"].dump() == row["game"]);
    if (is_given("plies")) CHECK(game["plies"].dump() == row["plies"]);
    if (is_given("code")) CHECK(first_error(game) == row["code"]);
    if (is_given("fen")) CHECK(as_sets(game["fen"].is_null() ? "" : game["fen"]) == as_sets(row["fen"]));
    if (is_given("white")) CHECK(game["tags"].value("White", "") == row["white"]);
    if (row.contains("outcome")) CHECK((game["outcome"].is_null() ? "-" : game["outcome"]) == row["outcome"]);
}

void check_file(const std::filesystem::path& file, const std::vector<Row>& rows) {
    INFO(file.string());
    const std::vector<Json> games = json_lines(run_damka({"check", "--format", "json", file.string()}).out);
    CHECK(games.size() == rows.size());
    for (std::size_t game = 0; game < std::min(games.size(), rows.size()); ++game)
        check_game(games[game], rows[game]);
}

/// Each game file has a table of its own name. Returns how many there are.
int check_cases(const std::filesystem::path& folder) {
    int files = 0;
    for (std::filesystem::path path : std::filesystem::directory_iterator(shared_path(folder))) {
        if (path.extension() != ".tsv") continue;
        const std::vector<Row> rows = read_table(path);
        check_file(path.replace_extension(".pdn"), rows);
        ++files;
    }
    return files;
}

/// One table covers all files. Returns how many there are.
std::size_t check_collection(const std::filesystem::path& folder) {
    std::map<std::string, std::vector<Row>> by_file;
    for (const Row& row : read_table(shared_path(folder / "expected.tsv")))
        by_file[row.at("file")].push_back(row);
    for (const auto& [file, rows] : by_file) check_file(shared_path(folder / file), rows);
    return by_file.size();
}

}  // namespace

TEST_CASE("Every case gets its listed verdict") {
    CHECK(check_cases("cases") >= 36);
}

TEST_CASE("Every case under a switch gets its listed verdict") {
    CHECK(check_cases("cases/switches") > 0);
}

TEST_CASE("Every real file gets its listed verdict with no option") {
    CHECK(check_collection("corpus") > 0);
}

TEST_CASE("Every dialect gives its listed answer") {
    CHECK(check_collection("dialects") > 0);
}

TEST_CASE("The games with exploding routes and readings get their verdicts") {
    const auto games =
        json_lines(run_damka({"check", "--format", "json", shared_path("extremes.pdn").string()}).out);
    REQUIRE(games.size() == 4);
    check_game(games[0], {{"status", "ok"}, {"outcome", "white"}});
    check_game(games[1], {{"status", "illegal"}, {"plies", "0"}});
    check_game(games[2], {{"status", "ok"}, {"plies", "6"}});
    CHECK(games[2]["diagnostics"][0]["code"] == "ambiguous-move");
    check_game(games[3], {{"status", "illegal"}, {"plies", "40"}, {"code", "no-piece"}});
}

}  // namespace damka::verdicts_test
