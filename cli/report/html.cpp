#include "cli/report/html.hpp"

#include <algorithm>
#include <cassert>

#include "cli/report/terminal.hpp"

namespace damka {

std::string html_escaped(std::string_view text) {
    std::string safe;
    for (const char c : printable(text)) {
        switch (c) {
            case '&': safe += "&amp;"; break;
            case '<': safe += "&lt;"; break;
            case '>': safe += "&gt;"; break;
            case '"': safe += "&quot;"; break;
            case '\'': safe += "&#39;"; break;
            default: safe += c;
        }
    }
    return safe;
}

std::string filled(std::string_view form,
                   std::initializer_list<std::pair<std::string_view, std::string_view>> slots) {
    std::string text;
    for (std::size_t open = 0; (open = form.find("{{")) != std::string_view::npos;) {
        const std::size_t close = form.find("}}", open);
        const std::string_view name = form.substr(open + 2, close - open - 2);
        const auto* slot =
            std::ranges::find_if(slots, [&](const auto& other) { return other.first == name; });
        assert(slot != slots.end());
        text.append(form.substr(0, open)).append(slot->second);
        form.remove_prefix(close + 2);
    }
    return text.append(form);
}

}  // namespace damka
