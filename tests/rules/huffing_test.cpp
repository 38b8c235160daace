// The forfeit of a piece that failed to capture.
#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace damka::huffing_test {

namespace {

constexpr auto c3_must_capture = "W:Wc3,g3:Bh8,d4";
constexpr auto c3_or_e3_must_capture = "W:Wc3,e3,h2:Bh8,d4";
constexpr auto man_takes_one_king_takes_two = "W:Wa5,Kd4:Bg7,b6,e5";

}  // namespace

TEST_CASE("A lapse with the right mark is legal and gets a note", "[huffing]") {
    const Judged game = play(rules_of("traditional"), c3_must_capture, "g3-h4^c3");
    CHECK(game.status == "ok");
    CHECK(game.fen == "B:Wh4:Bh8,d4");
    CHECK(game.codes == Codes{"huffed"});
}

TEST_CASE("A lapse without a mark is illegal", "[huffing]") {
    CHECK(play(rules_of("traditional", "huffing=recorded"), c3_must_capture, "g3-h4").code ==
          "capture-required");
}

TEST_CASE("A mark needs a lapse and a guilty piece", "[huffing]") {
    CHECK(play(rules_of("traditional"), "", "c3-d4^e3").code == "huff-not-allowed");
    CHECK(play(rules_of("traditional"), c3_must_capture, "c3xe5^e5").code == "huff-not-allowed");
    CHECK(play(rules_of("traditional"), c3_must_capture, "g3-h4^h4").code == "huff-not-allowed");
    CHECK(play(rules_of("traditional"), c3_must_capture, "g3-h4^d4").code == "huff-not-allowed");
}

TEST_CASE("A king is huffed like a man", "[huffing]") {
    CHECK(play(rules_of("traditional"), "W:Wh2,Ka1:Bd4", "h2-g3^a1").fen == "B:Wg3:Bd4");
}

TEST_CASE("After a step any piece that could capture may be huffed", "[huffing]") {
    CHECK(play(rules_of("traditional"), c3_or_e3_must_capture, "h2-g3^c3").fen == "B:We3,g3:Bh8,d4");
    CHECK(play(rules_of("traditional"), c3_or_e3_must_capture, "h2-g3^e3").fen == "B:Wc3,g3:Bh8,d4");
    CHECK(play(rules_of("traditional"), c3_or_e3_must_capture, "c3-b4^e3").fen == "B:Wb4,h2:Bh8,d4");
}

TEST_CASE("The piece that stepped is huffed on its new square", "[huffing]") {
    CHECK(play(rules_of("traditional"), c3_must_capture, "c3-b4^b4").fen == "B:Wg3:Bh8,d4");
    CHECK(play(rules_of("traditional"), c3_must_capture, "c3-b4^c3").code == "huff-not-allowed");
}

TEST_CASE("An unfinished capture takes what it jumped and forfeits the mover", "[huffing]") {
    CHECK(play(rules_of("traditional"), "W:Wd4,a1:Bg7,e5", "d4xf6^f6").fen == "B:Wa1:Bg7");
}

TEST_CASE("Too small a capture forfeits the mover if it had a legal one", "[huffing]") {
    CHECK(play(rules_of("traditional"), man_takes_one_king_takes_two, "d4xa7^a7").fen == "B:Wa5:Bg7,e5");
    CHECK(play(rules_of("traditional"), man_takes_one_king_takes_two, "d4xa7^a5").code == "huff-not-allowed");
}

TEST_CASE("Too small a capture otherwise forfeits a piece that had a legal one", "[huffing]") {
    CHECK(play(rules_of("house-italian"), man_takes_one_king_takes_two, "a5xc7^d4").fen == "B:Wc7:Bg7,e5");
    CHECK(play(rules_of("house-italian"), man_takes_one_king_takes_two, "a5xc7^c7").code ==
          "huff-not-allowed");
}

TEST_CASE("A huff is immediate and costs the opponent no turn", "[huffing]") {
    CHECK(play(rules_of("traditional"), c3_must_capture, "g3-h4^c3 d4-c3").fen == "W:Wh4:Bh8,c3");
    CHECK(play(rules_of("traditional"), "W:Wc3:Bd4", "c3-b4^b4").outcome == "black");
}

TEST_CASE("A lapse crowns unless it is an unfinished capture", "[huffing]") {
    const auto rules = rules_of("house-italian");
    CHECK(play(rules, "W:Wc7,c3:Bd4", "c7-b8^c3").fen == "B:WKb8:Bd4");
    CHECK(play(rules, "W:Wb6,a1:Bc7,d4,f4,b2", "b6xd8^a1").fen == "B:WKd8:Bd4,f4,b2");
    CHECK(play(rules, "W:Wb6,a1:Bc7,e7,d4,f4,b2", "b6xd8^a1").fen == "B:Wd8:Be7,d4,f4,b2");
}

TEST_CASE("Each move of a celtic turn carries its own mark", "[huffing]") {
    CHECK(play(rules_of("celtic"), c3_or_e3_must_capture, "h2-g3^c3,g3-h4^e3").fen == "B:Wh4:Bh8,d4");
    CHECK(play(rules_of("celtic"), c3_or_e3_must_capture, "h2-g3^c3,g3-h4").code == "capture-required");
}

TEST_CASE("Automatic huffing forfeits the piece without a mark", "[huffing]") {
    const Judged game = play(rules_of("traditional", "huffing=automatic"), c3_must_capture, "g3-h4");
    CHECK(game.status == "ok");
    CHECK(game.fen == "B:Wh4:Bh8,d4");
}

TEST_CASE("The rest of the game tells which piece was huffed automatically", "[huffing]") {
    const auto rules = rules_of("traditional", "huffing=automatic");
    CHECK(play(rules, c3_or_e3_must_capture, "h2-g3 d4xf2xh4").fen == "W:W:Bh8,h4");
    CHECK(play(rules, c3_or_e3_must_capture, "h2-g3 d4xb2").fen == "W:Wg3:Bh8,b2");
    CHECK(play(rules, c3_or_e3_must_capture, "h2-g3 d4xb2").codes == Codes{"huffed"});

    const Codes undecided = play(rules, c3_or_e3_must_capture, "h2-g3").codes;
    CHECK(std::ranges::count(undecided, "ambiguous-move") == 1);
}

TEST_CASE("With huffing off every lapse is illegal", "[huffing]") {
    CHECK(play(rules_of("traditional", "huffing=off"), c3_must_capture, "g3-h4^c3").code ==
          "huff-not-allowed");
    CHECK(play(rules_of("traditional", "huffing=off"), c3_must_capture, "g3-h4").code == "capture-required");
}

TEST_CASE("The variations inherit huffing", "[huffing]") {
    for (const auto* name : {"house-american", "house-italian", "diagonal", "old-german"}) {
        CAPTURE(name);
        CHECK(play(rules_of(name), c3_must_capture, "g3-h4^c3").fen == "B:Wh4:Bh8,d4");
    }
    CHECK(play(rules_of("house-turkish"), "W:Wc3,g3:Bc4", "g3-h3^c3").fen == "B:Wh3:Bc4");
}

TEST_CASE("No switch brings huffing to a game that has none", "[huffing]") {
    for (const auto* name : {"house-giveaway", "house-russian", "brazilian", "smugglers"}) {
        CAPTURE(name);
        CHECK(play(rules_of(name, "huffing=recorded"), c3_must_capture, "g3-h4^c3").code ==
              "huff-not-allowed");
    }
}

}  // namespace damka::huffing_test
