#include "notation/text/player_name.hpp"

#include <algorithm>

#include "tests/support/catch.hpp"

namespace damka::player_name_test {
namespace {

bool near(std::string_view left, std::string_view right) {
    std::vector keys{player_key(left), player_key(right)};
    REQUIRE(keys[0] != keys[1]);
    std::ranges::sort(keys);
    return !near_misses(keys).empty();
}

}  // namespace

TEST_CASE("One player has one key", "[names]") {
    CHECK(player_key("ŻÓŁTY,  Gracz") == "gracz zolty");
    CHECK(player_key("Player,A.B.") == player_key("A. B. Player"));
    CHECK(player_key("Игрок А") == player_key("игрок А."));
    CHECK(player_key("Sample,van der,P.") == player_key("P. van der Sample"));
    CHECK(player_key("Player Amber - Blue") == player_key("Player Amber-Blue"));
}

TEST_CASE("Other people have other keys", "[names]") {
    CHECK(player_key("Player A.B.") != player_key("Player B.A."));
    CHECK(player_key("Amber Hazel") != player_key("Hazel Amber"));
    CHECK(player_key("Engine 1.1") != player_key("Engine 11"));
}

TEST_CASE("A bye has no name or says so", "[names]") {
    for (const char* name : {"", " ", "?", "-", "--", "BYE", "Bye", "pauza"}) CHECK(is_bye(player_key(name)));
    CHECK_FALSE(is_bye(player_key("Bye, Player")));
}

TEST_CASE("Near misses are found", "[names]") {
    CHECK(near("Player Amber", "Player Ambr"));
    CHECK(near("Player Amber", "Player Abmer"));
    CHECK(near("Player Amber", "Amber Player"));
    CHECK(near("Player Amber", "Player Amber (absent)"));
    CHECK(near("Player Amber", "Amber, P."));
    CHECK(near("Player Amber", "PlayerAmber"));
    CHECK(near("Amber, P.", "Amber, P.Q."));
    CHECK(near("Игрок Синий", "Игрок Синей"));
}

TEST_CASE("Other initials and numbers are no near miss", "[names]") {
    CHECK_FALSE(near("Игрок Б.", "Игрок С."));
    CHECK_FALSE(near("Player V.A.", "Player V.N."));
    CHECK_FALSE(near("Player V.A.", "Player A.V."));
    CHECK_FALSE(near("Player 1001", "Player 1002"));
    CHECK_FALSE(near("Player Amber", "Player Blue"));
    CHECK_FALSE(near("A", "Amber"));
}

}  // namespace damka::player_name_test
