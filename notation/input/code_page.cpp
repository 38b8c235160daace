#include "notation/input/code_page.hpp"

#include <string_view>

namespace damka {
namespace {

// Bytes 0x80 to 0xFF. Detection weighs every byte under three pages at once, which iconv is not made for.
constexpr std::u32string_view windows_1250 =
    U"€\201‚\203„…†‡\210‰Š‹ŚŤŽŹ\220‘’“”•–—\230™š›śťžź"
    U"\240ˇ˘Ł¤Ą¦§¨©Ş«¬\255®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż"
    U"ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢß"
    U"ŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙";
constexpr std::u32string_view windows_1251 =
    U"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\230™љ›њќћџ"
    U"\240ЎўЈ¤Ґ¦§Ё©Є«¬\255®Ї°±Ііґµ¶·ё№є»јЅѕї"
    U"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
    U"абвгдежзийклмнопрстуфхцчшщъыьэюя";
constexpr std::u32string_view windows_1252 =
    U"€\201‚ƒ„…†‡ˆ‰Š‹Œ\215Ž\217\220‘’“”•–—˜™š›œ\235žŸ"
    U"\240¡¢£¤¥¦§¨©ª«¬\255®¯°±²³´µ¶·¸¹º»¼½¾¿"
    U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß"
    U"àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ";
constexpr std::u32string_view iso_8859_2 =
    U"\200\201\202\203\204\205\206\207\210\211\212\213\214\215\216\217"
    U"\220\221\222\223\224\225\226\227\230\231\232\233\234\235\236\237"
    U"\240Ą˘Ł¤ĽŚ§¨ŠŞŤŹ\255ŽŻ°ą˛ł´ľśˇ¸šşťź˝žż"
    U"ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢß"
    U"ŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙";
constexpr std::u32string_view koi8_r =
    U"─│┌┐└┘├┤┬┴┼▀▄█▌▐░▒▓⌠■∙√≈≤≥\240⌡°²·÷"
    U"═║╒ё╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡Ё╢╣╤╥╦╧╨╩╪╫╬©"
    U"юабцдефгхийклмнопярстужвьызшэщчъ"
    U"ЮАБЦДЕФГХИЙКЛМНОПЯРСТУЖВЬЫЗШЭЩЧЪ";
constexpr std::u32string_view dos_866 =
    U"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
    U"абвгдежзийклмноп░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
    U"рстуфхцчшщъыьэюяЁёЄєЇїЎў°∙·√№¤■\240";

std::u32string_view upper_half(Encoding page) {
    switch (page) {
        case Encoding::windows_1250: return windows_1250;
        case Encoding::windows_1251: return windows_1251;
        case Encoding::iso_8859_2: return iso_8859_2;
        case Encoding::koi8_r: return koi8_r;
        case Encoding::dos_866: return dos_866;
        default: return windows_1252;
    }
}

}  // namespace

char32_t character_of(char byte, Encoding page) {
    const auto value = static_cast<unsigned char>(byte);
    return value < 0x80 ? value : upper_half(page)[value - 0x80U];
}

std::optional<char> byte_of(char32_t code, Encoding page) {
    if (code < 0x80) return static_cast<char>(code);
    const std::size_t index = upper_half(page).find(code);
    if (index == std::u32string_view::npos) return std::nullopt;
    return static_cast<char>(0x80 + index);
}

}  // namespace damka
