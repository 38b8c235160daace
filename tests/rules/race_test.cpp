// The games without captures.
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace damka::race_test {

TEST_CASE("Smugglers start as in the traditional game", "[smugglers]") {
    CHECK(play(rules_of("smugglers"), "", "*").fen == play(rules_of("traditional"), "", "*").fen);
}

TEST_CASE("A smuggler steps in any diagonal direction", "[smugglers]") {
    CHECK(legal_moves(rules_of("smugglers"), "W:Wd4:Bh8") == Moves{"d4-c3", "d4-c5", "d4-e3", "d4-e5"});
}

TEST_CASE("Smugglers are neither captured nor crowned", "[smugglers]") {
    CHECK(play(rules_of("smugglers"), "W:Wb6:Bc7", "b6-d8").fen == "B:Wd8:Bc7");
}

TEST_CASE("Jumps over either colour are optional and stop anywhere", "[smugglers]") {
    CHECK(legal_moves(rules_of("smugglers"), "W:Wb2,a1:Bd4") ==
          Moves{"a1-c3", "a1-e5", "b2-a3", "b2-c1", "b2-c3"});
}

TEST_CASE("A chain has only short jumps and no step", "[smugglers]") {
    CHECK(play(rules_of("smugglers"), "W:Wa1:Bc3", "a1-d4").code == "unreachable");
    CHECK(play(rules_of("smugglers"), "W:Wa1:Bc3", "a1-b2-d4").code == "unreachable");
    CHECK(play(rules_of("smugglers"), "W:Wa1:Bb2", "a1-c3-d4").code == "unreachable");
    CHECK(play(rules_of("smugglers"), "W:Wa1,g1:Bc3,b2", "a1-d4").code == "unreachable");
}

TEST_CASE("A chain does not end where it began", "[smugglers]") {
    CHECK(play(rules_of("smugglers"), "W:Wd2:Bc5,e5,c3,e3", "d2-b4-d6-f4").status == "ok");
    CHECK(play(rules_of("smugglers"), "W:Wd2:Bc5,e5,c3,e3", "d2-b4-d6-f4-d2").code == "unreachable");
}

TEST_CASE("A chain is written by its ends or with any squares on its way", "[smugglers]") {
    for (const auto* move : {"a1-e5", "a1-c3-e5", "a1-b2-e5", "a1-b2-c3-d4-e5"}) {
        CAPTURE(move);
        CHECK(play(rules_of("smugglers"), "W:Wb2,a1:Bh6,d4", move).fen == "B:We5,b2:Bh6,d4");
    }
    CHECK(play(rules_of("smugglers"), "W:Wb2,a1:Bh6,d4", "a1-a3-e5").code == "unreachable");
    CHECK(play(rules_of("smugglers"), "W:Wb2,a1:Bh6,d4", "a1-h6-e5").code == "unreachable");
}

TEST_CASE("The first to fill the opposite camp wins", "[smugglers]") {
    const auto* fen = "W:Wb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,g5:Ba3";
    CHECK(play(rules_of("smugglers"), fen, "g5-h6").outcome == "white");
    CHECK(play(rules_of("smugglers"), fen, "g5-h6").ending == "goal-reached");
    CHECK(play(rules_of("smugglers"), fen, "g5-h4").outcome.empty());
    CHECK(play(rules_of("smugglers"), "W:Wb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,g5,a1:Bh6", "g5-f6").outcome.empty());
}

TEST_CASE("A smuggler left without a move loses", "[smugglers]") {
    const Judged game = play(rules_of("smugglers"), "B:Wa1:Bd4,b2", "d4-c3");
    CHECK(game.outcome == "black");
    CHECK(game.ending == "blocked");
}

TEST_CASE("The wolf starts from d8 unless the game says otherwise", "[wolf-and-sheep]") {
    const auto rules = rules_of("wolf-and-sheep");
    CHECK(legal_moves(rules, "") == Moves{"d8-c7", "d8-e7"});
    CHECK(play(rules, "", "h8-g7").fen == "W:Wa1,c1,e1,g1:Bg7");
    CHECK(play(rules, "", "g7-f6").code == "no-piece");
}

TEST_CASE("A FEN tag fixes the wolf's square", "[wolf-and-sheep]") {
    CHECK(play(rules_of("wolf-and-sheep"), "B:Wa1,c1,e1,g1:Bb8", "b8-a7").status == "ok");
    CHECK(play(rules_of("wolf-and-sheep"), "B:Wa1,c1,e1,g1:Bb8", "h8-g7").code == "no-piece");
}

TEST_CASE("Sheep step forward and the wolf any way and neither jumps", "[wolf-and-sheep]") {
    CHECK(legal_moves(rules_of("wolf-and-sheep"), "W:Wd4:Bh8") == Moves{"d4-c5", "d4-e5"});
    CHECK(legal_moves(rules_of("wolf-and-sheep"), "W:Wd4:Be5") == Moves{"d4-c5"});
    CHECK(legal_moves(rules_of("wolf-and-sheep"), "B:Wd4:Be5") == Moves{"e5-d6", "e5-f4", "e5-f6"});
}

TEST_CASE("The wolf wins on reaching the first rank", "[wolf-and-sheep]") {
    const Judged game = play(rules_of("wolf-and-sheep"), "B:Wh2:Bb2", "b2-a1");
    CHECK(game.outcome == "black");
    CHECK(game.ending == "goal-reached");
}

TEST_CASE("The sheep win when the wolf cannot move", "[wolf-and-sheep]") {
    const Judged game = play(rules_of("wolf-and-sheep"), "W:Wf6:Bh8", "f6-g7");
    CHECK(game.outcome == "white");
    CHECK(game.ending == "blocked");
}

TEST_CASE("The wolf wins when the sheep cannot move", "[wolf-and-sheep]") {
    const Judged game = play(rules_of("wolf-and-sheep"), "W:Wc7:Be5", "c7-b8 e5-d4");
    CHECK(game.outcome == "black");
    CHECK(game.ending == "blocked");
}

}  // namespace damka::race_test
