#include "cli/pipeline/pipeline.hpp"

#include "cli/pipeline/chunk_task.hpp"
#include "cli/pipeline/inputs.hpp"
#include "cli/system.hpp"
#include "cli/wording/program.hpp"
#include "notation/formats/translation.hpp"
#include "notation/input/documents.hpp"

namespace damka {
namespace {

/// Takes its turn among the chunks, so that messages come in the order of the input.
class TroubleTask final : public Task {
public:
    TroubleTask(Run& run, std::string file, std::string message, bool is_unreadable)
        : run_(run), file_(std::move(file)), message_(std::move(message)), is_unreadable_(is_unreadable) {}

    void work(std::size_t /*thread*/) override {}

    void deliver() override {
        run_.context.report(Severity::error, file_, message_);
        ++(is_unreadable_ ? run_.tally.unreadable_files : run_.tally.faulty_files);
    }

private:
    Run& run_;
    std::string file_;
    std::string message_;
    bool is_unreadable_;
};

/// The main thread's part: from arguments to files, to documents, to chunks.
class Feeder {
public:
    explicit Feeder(Run& run) : run_(run), context_(run.context), pool_(run.workbenches.size()) {}

    void feed_all() {
        for (const std::string& argument : context_.settings.files) {
            const FoundInputs found = find_inputs(argument);
            note_passed_over(argument, found.passed_over, found.paths.empty());
            for (const InputPath& path : found.paths) {
                if (!is_stopped()) feed_path(path);
            }
        }
        pool_.finish();
    }

private:
    [[nodiscard]] bool is_stopped() const {
        return context_.out.failure() || (run_.stage.has_enough && run_.stage.has_enough());
    }

    void note_passed_over(const std::string& container, std::size_t files, bool found_nothing) {
        run_.tally.files_passed_over += files;
        if (found_nothing && files > 0)
            trouble(container, context_.say(words::no_game_files, context_.say.count(files, words::files)),
                    false);
    }

    void feed_path(const InputPath& path) {
        if (path.error) return trouble(path.name, *path.error);
        if (path.name == standard_input_name) return feed_input(path.name, context_.console.in);
        const auto bytes = open_input(path.name);
        return bytes ? feed_input(path.name, **bytes) : trouble(path.name, bytes.error());
    }

    void feed_input(const std::string& name, ByteSource& bytes) {
        const auto documents = open_documents(bytes, context_.settings.encoding);
        bool found_nothing = true;
        while (!is_stopped()) {
            const auto document = documents->next();
            if (document && *document == nullptr) break;
            found_nothing = false;
            if (!document) {
                trouble(name, document.error());
                break;
            }
            const std::string& member = (*document)->member_name();
            feed_document(member.empty() ? name : name + '/' + member, **document);
        }
        note_passed_over(name, documents->passed_over(), found_nothing);
    }

    void feed_document(const std::string& name, Document& document) {
        ++run_.tally.files;
        const auto file = std::make_shared<FileInWork>();
        file->name = name;
        Translation pdn(document, context_.settings.rules);
        Chunker chunker(pdn);
        const auto next_chunk = [&]() -> std::shared_ptr<const Chunk> {
            auto chunk = chunker.next();
            if (chunk) pdn.trace(*chunk);
            return chunk ? std::make_shared<const Chunk>(std::move(*chunk)) : nullptr;
        };
        std::size_t number = 0;
        for (auto chunk = next_chunk(); chunk && !is_stopped();) {
            auto following = next_chunk();
            pool_.submit(std::make_unique<ChunkTask>(run_, file, number++, chunk, following),
                         chunk->text.size());
            chunk = std::move(following);
        }
        if (chunker.error()) trouble(name, *chunker.error());
    }

    void trouble(const std::string& file, const InputError& error) {
        const Speaker& say = context_.say;
        switch (error.kind) {
            case InputError::Kind::unreadable:
                return trouble(file, say(words::cannot_read, error.detail), true);
            case InputError::Kind::damaged_archive:
                return trouble(file, say(words::damaged_archive, error.detail), true);
            case InputError::Kind::not_text: return trouble(file, say(words::not_text), false);
            case InputError::Kind::expands_too_far: return trouble(file, say(words::expands_too_far), false);
        }
    }

    void trouble(const std::string& file, std::string message, bool is_unreadable) {
        pool_.submit(std::make_unique<TroubleTask>(run_, file, std::move(message), is_unreadable), 0);
    }

    Run& run_;
    Context& context_;
    OrderedPool pool_;
};

}  // namespace

Tally run_pipeline(Context& context, const Stage& stage) {
    Run run{context, stage, {}, {}};
    for (std::size_t job = 0; job < context.settings.jobs; ++job)
        run.workbenches.push_back({RuleChooser(context.settings.rules), {}, {}});
    Feeder(run).feed_all();
    return std::move(run.tally);
}

}  // namespace damka
