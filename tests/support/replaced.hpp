#pragma once

#include <string>
#include <string_view>

namespace damka {

/// The text with every `old` in it replaced.
inline std::string replaced(std::string_view text, std::string_view old, std::string_view by) {
    std::string changed;
    for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos;
         text.remove_prefix(at + old.size())) {
        changed.append(text.substr(0, at)).append(by);
    }
    return changed.append(text);
}

}  // namespace damka
