#include <algorithm>

#include "tests/shared/table.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/json.hpp"

namespace damka::tournaments_test {

TEST_CASE("The reference tournaments give their points and tie-breaks", "[score]") {
    const std::vector<Row> rows = read_table(shared_path("tournaments/expected.tsv"));
    REQUIRE_FALSE(rows.empty());
    std::map<std::string, std::vector<Json>> events_by_file;
    for (const Row& row : rows) {
        INFO(row.at("file") << ": " << row.at("name"));
        std::vector<Json>& events = events_by_file[row.at("file")];
        if (events.empty()) {
            events =
                json_lines(run_damka({"score", "--format", "json", "--points", row.at("scale"), "--tiebreak",
                                      "sonneborn-berger,buchholz,buchholz-cut1,buchholz-median",
                                      shared_path("tournaments/" + row.at("file")).string()})
                               .out);
        }
        const auto event =
            std::ranges::find_if(events, [&](const Json& one) { return one["event"] == row.at("event"); });
        REQUIRE(event != events.end());
        const Json& standings = event->at("standings");
        const auto player = std::find_if(standings.begin(), standings.end(),
                                         [&](const Json& one) { return one["name"] == row.at("name"); });
        REQUIRE(player != standings.end());
        for (const char* field : {"points", "games", "wins", "draws", "losses"})
            CHECK(player->at(field).dump() == row.at(field));
        for (const auto& figure : player->at("tiebreaks").items())
            CHECK(figure.value().dump() == row.at(figure.key()));
    }
}

TEST_CASE("Suggested aliases give the table of a file with careless names", "[score]") {
    const std::string file = shared_path("corpus/40Camp.DamaInternazionaleAssoluto.pdn").string();
    const std::vector<std::string> hints = lines_of(run_damka({"score", file}).err);
    CHECK(std::ranges::count_if(
              hints, [](const std::string& line) { return mentions(line, "[similar-events]"); }) == 3);

    const ScratchDirectory scratch;
    const std::string aliases =
        scratch.write("aliases", run_damka({"score", "--as-event", "Arco", "--suggest-aliases", file}).out);
    const Json standings =
        json_lines(run_damka({"score", "-f", "json", "--as-event", "Arco", "--aliases", aliases, file}).out)
            .at(0)["standings"];
    CHECK(standings.size() == 10);
    for (const Json& player : standings) CHECK(player["games"] == 9);
}

TEST_CASE("People one initial apart raise no doubt", "[score]") {
    CHECK_FALSE(
        mentions(run_damka({"score", shared_path("corpus/ussr1947.pdn").string()}).err, "similar-names"));
}

}  // namespace damka::tournaments_test
