#include "cli/system.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <utility>

namespace damka {
namespace {

std::string last_error() {
    return std::generic_category().message(errno);
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

class FileSource final : public ByteSource {
public:
    explicit FileSource(int descriptor) : descriptor_(descriptor) {}
    ~FileSource() override { close(descriptor_); }

    BytesRead read(std::span<char> buffer) override {
        while (true) {
            const ssize_t size = ::read(descriptor_, buffer.data(), buffer.size());
            if (size >= 0) return static_cast<std::size_t>(size);
            if (errno != EINTR) return InputError{InputError::Kind::unreadable, last_error()};
        }
    }

private:
    int descriptor_;
};

template <class Base>
class DescriptorSink : public Base {
public:
    explicit DescriptorSink(int descriptor) : descriptor_(descriptor) {}

    void write(std::string_view text) override {
        constexpr std::size_t worth_a_call = std::size_t{32} << 10U;
        if (pending_.size() + text.size() < worth_a_call) {
            pending_ += text;
            return;
        }
        flush();
        write_now(text);
    }

    void flush() override {
        write_now(pending_);
        pending_.clear();
    }

protected:
    int descriptor_;

private:
    void write_now(std::string_view text) {
        while (!text.empty() && !this->failure()) {
            const ssize_t size = ::write(descriptor_, text.data(), text.size());
            if (size >= 0) text.remove_prefix(static_cast<std::size_t>(size));
            if (size < 0 && errno != EINTR) this->fail(last_error());
        }
    }

    std::string pending_;
};

/// Writes beside the file and renames at the end. A device or a pipe is written directly.
class AtomicFile final : public DescriptorSink<OutputFile> {
public:
    explicit AtomicFile(const std::string& path) : DescriptorSink(-1) {
        struct stat old {};
        const bool exists = stat(path.c_str(), &old) == 0;
        if (exists && !S_ISREG(old.st_mode)) {
            descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
        } else if (!exists || access(path.c_str(), W_OK) == 0) {
            open_temporary(path);
            if (exists && descriptor_ >= 0) fchmod(descriptor_, old.st_mode & ALLPERMS);
        }
        if (descriptor_ < 0) fail(last_error());
    }

    ~AtomicFile() override {
        if (descriptor_ >= 0) close(descriptor_);
        if (!temporary_.empty()) unlink(temporary_.c_str());
    }

    bool commit() override {
        flush();
        if (close(std::exchange(descriptor_, -1)) != 0) fail(last_error());
        if (failure() || temporary_.empty()) return !failure();
        if (rename(temporary_.c_str(), target_.c_str()) != 0) fail(last_error());
        if (!failure()) temporary_.clear();
        return !failure();
    }

private:
    void open_temporary(const std::string& path) {
        // A symbolic link stays one: the file that it names is replaced.
        std::error_code unresolved;
        target_ = std::filesystem::canonical(path, unresolved);
        if (unresolved) target_ = path;
        for (int attempt = 0; descriptor_ < 0 && (attempt == 0 || errno == EEXIST); ++attempt) {
            temporary_ = target_.parent_path() /
                         (".damka-" + std::to_string(getpid()) + '-' + std::to_string(attempt) + ".tmp");
            descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
        }
        if (descriptor_ < 0) temporary_.clear();
    }

    std::filesystem::path target_;
    std::filesystem::path temporary_;
};

bool has_color(int descriptor) {
    return isatty(descriptor) != 0 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

std::string message_locale() {
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (std::string locale = environment(name); !locale.empty()) return locale;
    }
    return {};
}

}  // namespace

int with_system_console(const std::function<int(Console&)>& program) {
    // A closed pipe ends the program quietly, even where its parent ignores the signal.
    std::signal(SIGPIPE, SIG_DFL);
    // A limit on file size is then a failed write like any other.
    std::signal(SIGXFSZ, SIG_IGN);
    FileSource in(STDIN_FILENO);
    DescriptorSink<Sink> out(STDOUT_FILENO);
    DescriptorSink<Sink> err(STDERR_FILENO);
    Console console{in,
                    out,
                    err,
                    isatty(STDIN_FILENO) != 0,
                    has_color(STDOUT_FILENO),
                    has_color(STDERR_FILENO),
                    message_locale()};
    const int status = program(console);
    err.flush();
    return status;
}

Expected<std::unique_ptr<ByteSource>, InputError> open_input(const std::string& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return InputError{InputError::Kind::unreadable, last_error()};
    return std::unique_ptr<ByteSource>(std::make_unique<FileSource>(descriptor));
}

std::unique_ptr<OutputFile> create_output(const std::string& path) {
    return std::make_unique<AtomicFile>(path);
}

}  // namespace damka
