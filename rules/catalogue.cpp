#include "rules/catalogue.hpp"

#include <algorithm>
#include <utility>

namespace damka {
namespace {

/// The parent's rules under new names.
RuleSet derive(RuleSet parent, std::string name, std::vector<std::string> aliases = {},
               std::optional<int> game_type = std::nullopt) {
    parent.name = std::move(name);
    parent.aliases = std::move(aliases);
    parent.game_type = game_type;
    parent.namesake.clear();
    return parent;
}

RuleSet house_base() {
    RuleSet set;
    set.origin = Origin::house;
    set.notation.style = SquareStyle::algebraic;
    set.first_figure = Color::white;
    return set;
}

void require_most_pieces(RuleSet& set) {
    set.draughts().priority = Priority::most_pieces;
    std::erase(set.switches, Switch::capture_priority);
}

void drop_huffing(RuleSet& set) {
    set.draughts().huffing = Huffing::off;
    std::erase(set.switches, Switch::huffing);
}

void play_on_ranks_and_files(RuleSet& set) {
    set.board.tiling = Tiling::all_squares;
    auto& rules = set.draughts();
    rules.rows_of_men = 2;
    rules.empty_back_rows = 1;
    rules.man_steps = rules.man_captures = forward_and_sideways;
    rules.king_steps = rules.king_captures = orthogonals;
}

// The leaflet's games.

RuleSet traditional() {
    auto set = derive(house_base(), "traditional", {"warcaby tradycyjne"});
    set.switches = {Switch::capture_priority, Switch::victims, Switch::draws, Switch::huffing,
                    Switch::first_figure};
    set.draughts().priority = Priority::king_maximum;
    set.draughts().king_draws = KingDraws::also_two_against_long_diagonal;
    set.draughts().huffing = Huffing::recorded;
    return set;
}

RuleSet house_giveaway() {
    auto set = derive(traditional(), "house-giveaway", {"wybijanka"});
    set.draughts().goal = Goal::first_without_move;
    set.draughts().new_king_changes_color = true;
    drop_huffing(set);  // It would reward the lapse.
    return set;
}

RuleSet celtic() {
    auto set = derive(traditional(), "celtic", {"warcaby celtyckie"});
    set.draughts().turn_shape = TurnShape::two_moves;
    set.draughts().man_captures = forward_diagonals;
    return set;
}

RuleSet house_american() {
    auto set = derive(traditional(), "house-american", {"warcaby amerykańskie"});
    set.namesake = "english";
    set.starts = Color::black;
    set.draughts().king_reach = KingReach::one_step;
    set.draughts().man_captures = forward_diagonals;
    return set;
}

RuleSet house_italian() {
    auto set = derive(traditional(), "house-italian", {"warcaby włoskie"});
    set.namesake = "italian";
    set.draughts().men_capture_kings = false;
    require_most_pieces(set);
    return set;
}

RuleSet house_russian() {
    auto set = derive(traditional(), "house-russian", {"warcaby rosyjskie"});
    set.namesake = "russian";
    auto& rules = set.draughts();
    rules.must_capture = false;
    rules.priority = Priority::free;
    rules.crowning = Crowning::ends_move;
    rules.turn_shape = TurnShape::extra_move_on_crowning;
    std::erase(set.switches, Switch::capture_priority);
    drop_huffing(set);  // There is no duty to neglect.
    return set;
}

RuleSet smugglers() {
    auto set = derive(house_base(), "smugglers", {"celnicy i przemytnicy"});
    const RaceSide side{.goal = RaceGoal::fill_opponents_camp};
    set.play = RaceRules{.sides = {{side, side}}, .jumps = true};
    return set;
}

RuleSet diagonal() {
    auto set = derive(traditional(), "diagonal", {"warcaby ukośne"});
    set.switches.push_back(Switch::forward);
    set.draughts().setup = Facing::corner;
    face(set.draughts(), Facing::corner);
    return set;
}

RuleSet house_turkish() {
    auto set = derive(traditional(), "house-turkish", {"warcaby tureckie"});
    set.namesake = "turkish";
    play_on_ranks_and_files(set);
    set.draughts().king_draws = KingDraws::one_against_one;
    return set;
}

RuleSet old_german() {
    auto set = derive(traditional(), "old-german", {"wariant staroniemiecki"});
    set.board.tiling = Tiling::all_squares;
    auto& rules = set.draughts();
    rules.rows_of_men = 2;
    rules.man_captures = forward_diagonals | forward_and_sideways;
    rules.king_steps = rules.king_captures = all_directions;
    rules.king_draws = KingDraws::one_against_one;
    require_most_pieces(set);
    return set;
}

RuleSet wolf_and_sheep() {
    auto set = derive(house_base(), "wolf-and-sheep", {"wilk i owce"});
    const RaceSide sheep{.rows = 1, .steps = forward_diagonals};
    const RaceSide wolf{.rows = 1, .lone_piece = true, .goal = RaceGoal::reach_far_rank};
    set.play = RaceRules{.sides = {{sheep, wolf}}};
    set.starts = Color::black;
    return set;
}

RuleSet house_morris() {
    auto set = derive(house_base(), "house-morris", {"młynek", "młynek I", "młynek tradycyjny"});
    set.namesake = "morris";
    set.board = {7, 7, Tiling::morris_points};
    set.switches = {Switch::first, Switch::first_figure};
    set.play = MorrisRules{};
    return set;
}

RuleSet knight_morris() {
    auto set = derive(house_morris(), "knight-morris", {"młynek II"});
    set.morris().gait = MorrisGait::knight;
    return set;
}

RuleSet rook_morris() {
    auto set = derive(house_morris(), "rook-morris", {"młynek III"});
    set.morris().gait = MorrisGait::rook;
    return set;
}

RuleSet house_lasker() {
    auto set = derive(house_morris(), "house-lasker", {"młynek Laskera", "wariant Laskera"});
    set.morris().men = 10;
    set.morris().may_move_while_placing = true;
    return set;
}

// The games of federations and servers.

RuleSet international() {
    auto set = derive({}, "international",
                      {"polish", "10x10", "dammen", "warcaby polskie", "warcaby stupolowe"}, 20);
    set.board = {10, 10};
    set.draughts().rows_of_men = 4;
    set.draughts().priority = Priority::most_pieces;
    return set;
}

RuleSet english() {
    auto set = derive({}, "english", {"checkers", "american", "american/english", "straight checkers"}, 21);
    set.starts = Color::black;
    set.draughts().man_captures = forward_diagonals;
    set.draughts().king_reach = KingReach::one_step;
    return set;
}

RuleSet italian() {
    auto set = derive(english(), "italian", {"dama italiana"}, 22);
    set.starts = Color::white;
    set.board.tiling = Tiling::without_a1;
    set.draughts().men_capture_kings = false;
    set.draughts().priority = Priority::italian;
    return set;
}

RuleSet pool() {
    auto set = derive({}, "pool", {}, 23);
    set.starts = Color::black;
    return set;
}

RuleSet spanish() {
    auto set = derive({}, "spanish", {}, 24);
    set.board.tiling = Tiling::without_a1;
    set.notation.first_number = Corner::bottom_right;
    set.draughts().man_captures = forward_diagonals;
    set.draughts().priority = Priority::most_then_kings;
    return set;
}

RuleSet russian() {
    auto set = derive({}, "russian", {"shashki", "шашки"}, 25);
    set.notation.style = SquareStyle::algebraic;
    set.notation.capture_separator = ':';
    set.draughts().crowning = Crowning::in_passing;
    return set;
}

RuleSet brazilian() {
    auto set = derive({}, "brazilian", {"warcaby klasyczne"}, 26);
    set.notation.style = SquareStyle::algebraic;
    set.draughts().priority = Priority::most_pieces;
    return set;
}

RuleSet canadian() {
    auto set = derive(international(), "canadian", {}, 27);
    set.board = {12, 12};
    set.draughts().rows_of_men = 5;
    return set;
}

RuleSet czech() {
    auto set = derive({}, "czech", {"česká dáma"}, 29);
    set.notation.style = SquareStyle::algebraic;
    set.draughts().man_captures = forward_diagonals;
    set.draughts().priority = Priority::king_first;
    return set;
}

RuleSet turkish() {
    auto set = derive(brazilian(), "turkish", {}, 30);
    play_on_ranks_and_files(set);
    set.draughts().victims_leave_at_once = true;
    return set;
}

RuleSet thai() {
    auto set = derive(english(), "thai", {}, 31);
    set.notation.first_number = Corner::bottom_right;
    set.notation.capture_separator = '-';
    set.draughts().rows_of_men = 2;
    set.draughts().king_reach = KingReach::flying_lands_behind;
    set.draughts().victims_leave_at_once = true;
    return set;
}

RuleSet frisian() {
    auto set = derive(international(), "frisian", {}, 40);
    auto& rules = set.draughts();
    rules.man_captures = rules.king_captures = all_directions;
    rules.priority = Priority::frisian;
    rules.king_move_limit = 3;
    return set;
}

RuleSet frysk() {
    auto set = derive(frisian(), "frysk", {}, 97);
    set.draughts().rows_of_men = 1;
    return set;
}

RuleSet spantsiretti() {
    auto set = derive(russian(), "spantsiretti", {}, 41);
    set.board = {10, 8};
    return set;
}

RuleSet with_goal(RuleSet set, Goal goal) {
    set.draughts().goal = goal;
    return set;
}

RuleSet with_federation_mills(RuleSet set) {
    set.origin = Origin::federation;
    set.switches = {Switch::first_figure};
    set.morris().mills_protect = true;
    set.morris().two_mills_remove_two = false;
    return set;
}

template <class Predicate>
const RuleSet* find_rule_set(Predicate wanted) {
    const auto found = std::ranges::find_if(catalogue(), wanted);
    return found == catalogue().end() ? nullptr : &*found;
}

}  // namespace

const std::vector<RuleSet>& catalogue() {
    static const std::vector<RuleSet> all{
        traditional(),
        house_giveaway(),
        celtic(),
        house_american(),
        house_italian(),
        house_russian(),
        smugglers(),
        diagonal(),
        house_turkish(),
        old_german(),
        wolf_and_sheep(),
        house_morris(),
        knight_morris(),
        rook_morris(),
        house_lasker(),
        international(),
        english(),
        italian(),
        pool(),
        spanish(),
        russian(),
        brazilian(),
        canadian(),
        derive(spanish(), "portuguese", {}, 28),
        czech(),
        turkish(),
        thai(),
        frisian(),
        frysk(),
        spantsiretti(),
        with_goal(derive(russian(), "russian-giveaway", {"poddavki", "поддавки"}), Goal::first_without_move),
        with_goal(derive(international(), "antidraughts", {}, 98), Goal::first_without_move),
        with_goal(derive(international(), "breakthrough", {}, 96), Goal::first_king),
        with_federation_mills(
            derive(house_morris(), "morris", {"mill", "mühle", "merels", "nine men's morris"})),
        with_federation_mills(derive(house_lasker(), "lasker")),
    };
    return all;
}

const RuleSet* rule_set_named(std::string_view name) {
    return find_rule_set([&](const RuleSet& set) { return set.name == name; });
}

const RuleSet* rule_set_of_game_type(int game_type) {
    return find_rule_set([&](const RuleSet& set) { return set.game_type == game_type; });
}

}  // namespace damka
