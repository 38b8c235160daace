// Archives, the detection of encodings, and decoding.
#include "notation/text/unicode.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tests/support/unpacked.hpp"

using namespace damka;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes = as_text(data, size);
    const Unpacked read = unpack(bytes);
    for (const std::string& text : read.texts) promise(text == valid_utf8(text), "text is UTF-8");
    if (read.storage.packed || read.texts.size() != 1 || !read.errors.empty()) return 0;

    promise(unpack(bytes, {}, 1 + size % 13).texts == read.texts, "the sizes of reads do not matter");
    if (!read.storage.mixed) {
        const Encoding encoding = read.storage.encoding;
        const std::size_t mark = read.storage.has_byte_order_mark ? byte_order_mark(encoding).size() : 0;
        promise(encoded(read.texts.front(), encoding) == bytes.substr(mark), "text can be written back");
    }
    for (const std::string& text : unpack(bytes, static_cast<Encoding>(size % 4)).texts) {
        promise(text == valid_utf8(text), "text in a given encoding is UTF-8");
    }
    return 0;
}
