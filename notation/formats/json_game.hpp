#pragma once

#include <array>
#include <string>
#include <string_view>

#include "notation/formats/main_line.hpp"
#include "notation/pdn/unreadable.hpp"

namespace damka {

/// Of damka's own JSON. It rises only with a change that an older reader would misread.
inline constexpr int json_version = 1;

inline constexpr std::string_view lidraughts_site = "https://lidraughts.org/";

inline constexpr auto lidraughts_variants = std::to_array<VariantKey>({{"standard", "international"},
                                                                       {"fromPosition", "international"},
                                                                       {"frisian", "frisian"},
                                                                       {"frysk", "frysk"},
                                                                       {"antidraughts", "antidraughts"},
                                                                       {"breakthrough", "breakthrough"},
                                                                       {"russian", "russian"},
                                                                       {"brazilian", "brazilian"}});

/// Whether a text is one move, or two with a comma, and so can be put among PDN as it is.
[[nodiscard]] bool is_one_turn(std::string_view text);

/// One object of damka's JSON or of lidraughts', as a PDN game and a blank line.
Expected<std::string, Unreadable> pdn_of_json(std::string_view object);

}  // namespace damka
