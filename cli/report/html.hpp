#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace damka {

/// A user's text for HTML or SVG, between tags or in an attribute. It is one line of valid UTF-8.
[[nodiscard]] std::string html_escaped(std::string_view text);

/// A template with each `{{name}}` replaced. What is put in is not searched for further names.
[[nodiscard]] std::string filled(std::string_view form,
                                 std::initializer_list<std::pair<std::string_view, std::string_view>> slots);

}  // namespace damka
