#include <algorithm>

#include "notation/pdn/reader.hpp"
#include "tests/shared/table.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/converting.hpp"
#include "tests/support/strict_pdn.hpp"

namespace damka::convert_test {
namespace {

std::vector<std::filesystem::path> game_files(const std::string& folder) {
    std::vector<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::directory_iterator(shared_path(folder))) {
        if (entry.path().extension() == ".pdn") paths.push_back(entry.path());
    }
    REQUIRE(!paths.empty());
    return paths;
}

/// Their ASCII alone, which is the same in every encoding, and without carriage returns.
std::vector<std::string> comments_of(std::string_view text) {
    std::vector<std::string> comments;
    Record record;
    for (Reader reader(text); reader.next(record);) {
        for (const Token& token : record.tokens) {
            if (token.kind != TokenKind::comment) continue;
            std::erase_if(comments.emplace_back(record.text_of(token.span)),
                          [](char c) { return !is_ascii(c) || c == '\r'; });
        }
    }
    return comments;
}

std::vector<Json> reports_on(std::string_view text) {
    return json_lines(run_damka({"check", "--format", "json"}, text).out);
}

}  // namespace

TEST_CASE("The corpus goes to algebraic and JSON and back with nothing changed") {
    for (const auto& path : game_files("corpus")) {
        CAPTURE(path.filename());
        const std::string original = read_file(path);
        const std::string back = converted("pdn", converted("json", converted("algebraic", original)));
        CHECK(verdicts_of(back) == verdicts_of(original));

        const auto before = reports_on(original);
        const auto after = reports_on(back);
        for (std::size_t game = 0; game < before.size(); ++game) {
            for (const auto& tag : before[game]["tags"].items()) {
                // These two are respelled, and the verdict shows that they mean the same.
                if (tag.key() != "FEN" && tag.key() != "GameType")
                    CHECK(after.at(game)["tags"][tag.key()] == tag.value());
            }
        }
        // Prose has become comments too.
        const auto kept = comments_of(back);
        auto next = kept.begin();
        for (const std::string& comment : comments_of(original)) {
            CAPTURE(comment);
            next = std::find(next, kept.end(), comment);
            REQUIRE(next++ != kept.end());
        }

        const auto sound =
            std::ranges::count_if(before, [](const Json& game) { return game["status"] == "ok"; });
        CHECK(std::ssize(read_strictly(convert({"--skip-bad"}, original).out)) == sound);
    }
}

TEST_CASE("Sound and faulty cases keep their verdicts in every form that holds them all") {
    for (const std::string folder : {"cases", "cases/switches", "dialects"}) {
        for (const auto& path : game_files(folder)) {
            const std::string original = read_file(path);
            const auto verdicts = verdicts_of(original);
            for (const std::string form : {"numeric", "short", "sheet", "json", "csv"}) {
                CAPTURE(path.filename(), form);
                const std::string written = converted(form, original);
                CHECK(verdicts_of(written) == verdicts);
                CHECK(converted(form, written) == written);
            }
        }
    }
}

}  // namespace damka::convert_test
