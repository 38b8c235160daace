#include "notation/input/libarchive.hpp"

#include <dlfcn.h>

#include <clocale>

#include "notation/text/unicode.hpp"

namespace damka {
namespace {

Expected<Libarchive, std::string> load() {
    void* library = dlopen(DAMKA_LIBARCHIVE_DIRECTORY "/" DAMKA_LIBARCHIVE_NAME, RTLD_LAZY);
    if (library == nullptr) library = dlopen(DAMKA_LIBARCHIVE_NAME, RTLD_LAZY);
    if (library == nullptr) return std::string(dlerror());

    std::string missing;
    const auto bind = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(dlsym(library, name));
        if (function == nullptr) missing = name;
    };
    Libarchive api{};
    bind(api.read_new, "archive_read_new");
    bind(api.read_free, "archive_read_free");
    bind(api.support_xz, "archive_read_support_filter_xz");
    bind(api.support_zstd, "archive_read_support_filter_zstd");
    bind(api.support_bzip2, "archive_read_support_filter_bzip2");
    bind(api.support_raw, "archive_read_support_format_raw");
    bind(api.support_empty, "archive_read_support_format_empty");
    bind(api.support_tar, "archive_read_support_format_tar");
    bind(api.support_zip, "archive_read_support_format_zip_streamable");
    bind(api.read_open, "archive_read_open");
    bind(api.read_next_header, "archive_read_next_header");
    bind(api.read_data, "archive_read_data");
    bind(api.error_string, "archive_error_string");
    bind(api.entry_pathname, "archive_entry_pathname");
    bind(api.entry_filetype, "archive_entry_filetype");
    if (!missing.empty()) return DAMKA_LIBARCHIVE_NAME ": " + missing;
    return api;
}

}  // namespace

int Libarchive::next_member(archive* reader, archive_entry*& entry, std::string& name) const {
    // libarchive drops a name that the thread's locale cannot spell. A null locale changes nothing.
    auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    auto* const before = uselocale(utf8);
    const int status = read_next_header(reader, &entry);
    const char* path = status == ARCHIVE_OK || status == ARCHIVE_WARN ? entry_pathname(entry) : nullptr;
    name = path == nullptr ? "" : valid_utf8(path);
    uselocale(before);
    if (utf8 != nullptr) freelocale(utf8);
    return status;
}

const Expected<Libarchive, std::string>& libarchive() {
    static const Expected<Libarchive, std::string> loaded = load();
    return loaded;
}

}  // namespace damka
