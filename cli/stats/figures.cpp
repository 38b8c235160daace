#include "cli/stats/figures.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace damka::stats {
namespace {

constexpr char opening_divider = '\n';

/// As `map[key]`, but it makes a string of the key only if that is new.
template <class Map>
auto& slot(Map& map, std::string_view key) {
    const auto found = map.lower_bound(key);
    if (found != map.end() && found->first == key) return found->second;
    return map.emplace_hint(found, key, typename Map::mapped_type())->second;
}

template <class Map>
void add_counts(Map& sum, const Map& more) {
    for (const auto& [key, number] : more) sum[key] += number;
}

template <std::size_t Size>
void add_counts(std::array<std::size_t, Size>& sum, const std::array<std::size_t, Size>& more) {
    std::ranges::transform(sum, more, sum.begin(), std::plus());
}

bool starts_as_usual(const Game& game) {
    const Ply& first = game.history.plies.front();
    return first.before == game.verdict.rules->referee().start(first.turn.first.from);
}

void spell_opening(const Game& game, std::size_t plies, std::string& text) {
    const Rulebook& rules = *game.verdict.rules;
    const MoveWriter writer = rules.writer(rules.usual_style());
    text = rules.set().name;
    char divider = opening_divider;
    for (const Ply& ply : std::span(game.history.plies).first(plies)) {
        writer.append(text += std::exchange(divider, ' '), ply.turn.first, Route::ends_only);
        if (ply.turn.second) writer.append(text += ',', *ply.turn.second, Route::ends_only);
    }
}

LongestCapture described(const Observation::Capture& capture, const Game& game) {
    const Rulebook& rules = *game.verdict.rules;
    return {.pieces = capture.pieces,
            .move = rules.writer(rules.style_of(game.record)).spell(*capture.move, Route::every_landing),
            .file = game.file,
            .game = game.index + 1,
            .line = game.place_of(game.record.tokens[game.history.plies[capture.ply].first_token].span).line,
            .ply = capture.ply + 1};
}

Outcome as_if_white(Outcome outcome, Color side) {
    if (outcome == Outcome::draw) return outcome;
    return outcome == win_for(side) ? Outcome::white : Outcome::black;
}

/// The length of the game that stands at this place, from 0, when they are sorted by length.
int nth_length(const Figures& figures, std::size_t place) {
    for (const auto& [plies, games] : figures.lengths) {
        if (place < games) return plies;
        place -= games;
    }
    return 0;
}

}  // namespace

void Results::add(const Results& other) {
    add_counts(known, other.known);
    unknown += other.unknown;
}

std::optional<double> Results::white_score() const {
    if (games() == unknown) return std::nullopt;
    return static_cast<double>(2 * (*this)[Outcome::white] + (*this)[Outcome::draw]) /
           static_cast<double>(2 * (games() - unknown));
}

void Deeds::add(const Deeds& other) {
    captures += other.captures;
    pieces_captured += other.pieces_captured;
    crownings += other.crownings;
    mills += other.mills;
    huffs += other.huffs;
}

void Observation::observe(const Game& game, std::size_t opening_plies) {
    deeds = {};
    longest = {};
    opening.clear();
    if (!game.verdict.rules) return;
    const bool is_morris = game.verdict.rules->set().is_morris();
    const auto count_move = [&](const Move& move, Color mover, std::size_t ply) {
        Deeds& done = deeds[mover];
        done.crownings += move.crowns ? 1 : 0;
        done.huffs += move.huffed ? 1U : 0U;
        if (move.victims == 0) return;
        if (is_morris) {
            ++done.mills;
            return;
        }
        const int pieces = count(move.victims);
        ++done.captures;
        done.pieces_captured += static_cast<std::size_t>(pieces);
        if (pieces > longest[mover].pieces) longest[mover] = {pieces, &move, ply};
    };
    const std::vector<Ply>& plies = game.history.plies;
    for (std::size_t at = 0; at < plies.size(); ++at) {
        count_move(plies[at].turn.first, plies[at].before.turn, at);
        if (plies[at].turn.second) count_move(*plies[at].turn.second, plies[at].before.turn, at);
    }
    if (plies.size() >= opening_plies && starts_as_usual(game)) spell_opening(game, opening_plies, opening);
}

void Figures::add(const Game& game, const Observation& seen, std::optional<Color> side) {
    const Verdict& verdict = game.verdict;
    const auto winner = verdict.recorded_winner;
    plies += static_cast<std::size_t>(verdict.plies);
    results.add(winner);
    if (side) own_results.add(winner ? std::optional(as_if_white(*winner, *side)) : std::nullopt);
    ++statuses[static_cast<std::size_t>(verdict.status)];
    if (verdict.rules) ++slot(variants, verdict.rules->set().name);
    if (verdict.status == Status::ok && verdict.plies > 0) ++lengths[verdict.plies];
    if (verdict.ending) ++endings[static_cast<std::size_t>(verdict.ending->reason)];
    if (const Diagnostic* error = verdict.first_error()) ++faults[code_of(error->finding)];
    if (!seen.opening.empty()) slot(openings, seen.opening).add(winner);

    Observation::Capture best;
    for (const Color color : both_colors) {
        if (side && side != color) continue;
        deeds.add(seen.deeds[color]);
        const Observation::Capture& own = seen.longest[color];
        if (own.pieces > best.pieces || (own.pieces == best.pieces && own.ply < best.ply)) best = own;
    }
    if (best.pieces > longest.pieces) longest = described(best, game);
}

void Figures::add(const Figures& batch, std::size_t games_before) {
    plies += batch.plies;
    results.add(batch.results);
    own_results.add(batch.own_results);
    add_counts(statuses, batch.statuses);
    add_counts(variants, batch.variants);
    add_counts(lengths, batch.lengths);
    add_counts(endings, batch.endings);
    add_counts(faults, batch.faults);
    deeds.add(batch.deeds);
    for (const auto& [moves, outcomes] : batch.openings) openings[moves].add(outcomes);
    if (batch.longest.pieces > longest.pieces) {
        longest = batch.longest;
        longest.game += games_before;
    }
}

std::optional<Lengths> lengths_of(const Figures& figures) {
    if (figures.lengths.empty()) return std::nullopt;
    Lengths lengths{.shortest = figures.lengths.begin()->first, .longest = figures.lengths.rbegin()->first};
    std::size_t sum = 0;
    for (const auto& [plies, games] : figures.lengths) {
        lengths.games += games;
        sum += static_cast<std::size_t>(plies) * games;
    }
    lengths.mean = static_cast<double>(sum) / static_cast<double>(lengths.games);
    lengths.median =
        (nth_length(figures, (lengths.games - 1) / 2) + nth_length(figures, lengths.games / 2)) / 2.0;
    return lengths;
}

std::vector<Bin> histogram_of(const Figures& figures) {
    constexpr int most_bins = 14;
    const auto lengths = lengths_of(figures);
    if (!lengths) return {};
    // The rare marathon goes into the last range, where it does not squeeze all others into the first.
    const int usual = nth_length(figures, lengths->games - 1 - lengths->games / 200);
    const auto bins_for = [&](int width) {
        return (usual - 1) / width - (lengths->shortest - 1) / width + 1;
    };
    int width = 1;
    for (int step = 0; bins_for(width) > most_bins; ++step) width = step % 3 == 1 ? width * 5 / 2 : width * 2;

    const int first = (lengths->shortest - 1) / width;
    std::vector<Bin> bins;
    for (int bin = first; bin < first + bins_for(width); ++bin)
        bins.push_back({bin * width + 1, (bin + 1) * width});
    if (lengths->longest > bins.back().to) bins.push_back({bins.back().to + 1, lengths->longest});
    for (const auto& [plies, games] : figures.lengths)
        bins[std::min(static_cast<std::size_t>((plies - 1) / width - first), bins.size() - 1)].games += games;
    return bins;
}

std::vector<Opening> commonest_openings(const Figures& figures, std::size_t most) {
    std::vector<Opening> all;
    for (const auto& [key, results] : figures.openings) {
        const std::string_view text = key;
        const std::size_t end = text.find(opening_divider);
        all.push_back({text.substr(0, end), text.substr(end + 1), results});
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const Opening& opening) { return opening.results.games(); });
    all.resize(std::min(most, all.size()));
    return all;
}

}  // namespace damka::stats
