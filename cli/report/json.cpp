#include "cli/report/json.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/text/unicode.hpp"

namespace damka {

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    text_ += ':';
    needs_comma_ = false;
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    separate();
    text_ += '"';
    while (true) {
        const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(text, is_plain) - text.begin());
        text_.append(text.data(), plain);
        text.remove_prefix(plain);
        if (text.empty()) break;
        const auto [code, size] = first_character(text);
        if (code == '"' || code == '\\') {
            (text_ += '\\') += text.front();
        } else if (code < 0xA0 || code == 0x2028 || code == 0x2029) {
            // Controls, and what some readers of lines take for a line end.
            text_ += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        } else {
            append_utf8(text_, code);
        }
        text.remove_prefix(size);
    }
    text_ += '"';
    return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    separate();
    text_ += json;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
    separate();
    text_ += bracket;
    needs_comma_ = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    text_ += bracket;
    needs_comma_ = true;
    return *this;
}

void JsonWriter::separate() {
    if (needs_comma_) text_ += ',';
    needs_comma_ = true;
}

}  // namespace damka
