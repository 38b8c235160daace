// The samples, saved again as editors and mail programs do.
#include <filesystem>
#include <map>

#include "notation/input/encoding.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/json.hpp"
#include "tests/support/program.hpp"
#include "tests/support/replaced.hpp"

namespace damka::saved_files_test {
namespace {

/// All samples joined, as `cat` would.
std::string samples() {
    std::map<std::filesystem::path, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(DAMKA_SOURCE_DIR "/samples")) {
        if (entry.path().extension() == ".pdn") files[entry.path()] = read_file(entry.path());
    }
    std::string all = "[White \"Gracz Żółty\"]\n[GameType \"20\"]\n\n1. 32-28 *\n";
    for (const auto& [path, text] : files) all += text;
    return all;
}

/// The verdicts, less the places and quotations that differ with the layout.
std::vector<Json> verdicts(std::string_view bytes) {
    std::vector<Json> games = json_lines(run_damka({"check", "--format", "json"}, bytes).out);
    for (Json& game : games) {
        game.erase("line");
        for (Json& diagnostic : game["diagnostics"]) diagnostic = {diagnostic["code"], diagnostic["ply"]};
    }
    return games;
}

std::string saved_as(Encoding encoding, const std::string& text) {
    return std::string(byte_order_mark(encoding)) + encoded(text, encoding).value();
}

TEST_CASE("The samples give the same verdicts however they are saved") {
    const std::string text = samples();
    const std::string windows = replaced(text, "\n", "\r\n");
    const std::map<std::string, std::string> ways{
        {"Notepad", saved_as(Encoding::utf8, windows)},
        {"Notepad's Unicode", saved_as(Encoding::utf16_le, windows)},
        {"big-endian", saved_as(Encoding::utf16_be, text)},
        {"UTF-16 with no mark", encoded(text, Encoding::utf16_le).value()},
        {"DOS", saved_as(Encoding::windows_1250, windows) + '\x1A'},
        {"old Mac", replaced(text, "\n", "\r")},
        {"converted twice", replaced(text, "\n", "\r\r\n")},
        {"no last line end", text.substr(0, text.find_last_not_of('\n') + 1)},
        {"no blank lines", replaced(text, "\n\n", "\n")},
        {"padded with zeros", text + std::string(300, '\0')},
        {"indented", replaced(text, "\n", "  \n\t")},
        {"joined with marks", replaced(text, "\n[Event", "\n\uFEFF[Event")},
        {"word processor", replaced(replaced(text, " \"", "\u00A0“"), "\"]", "”]")},
    };
    const std::vector<Json> clean = verdicts(text);
    REQUIRE(clean.size() > 30);
    for (const auto& way : ways) {
        CAPTURE(way.first);
        CHECK(Json::diff(clean, verdicts(way.second)).dump() == "[]");
    }
}

}  // namespace
}  // namespace damka::saved_files_test
