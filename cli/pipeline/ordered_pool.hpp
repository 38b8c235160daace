#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace damka {

class Task {
public:
    Task() = default;
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    virtual ~Task() = default;

    /// On one of the threads, which are numbered from 0. Tasks start in the order of their submission.
    virtual void work(std::size_t thread) = 0;
    /// On the submitting thread, in that same order.
    virtual void deliver() = 0;
};

/// Works on tasks side by side and delivers them in order. With one job it starts no thread.
class OrderedPool {
public:
    explicit OrderedPool(std::size_t jobs) : jobs_(jobs) {}
    OrderedPool(const OrderedPool&) = delete;
    OrderedPool& operator=(const OrderedPool&) = delete;
    ~OrderedPool();

    /// Waits while the tasks in flight hold too many bytes.
    void submit(std::unique_ptr<Task> task, std::size_t bytes);

    /// Delivers all that is left.
    void finish();

private:
    struct Entry {
        std::unique_ptr<Task> task;
        std::size_t bytes = 0;
        bool is_done = false;
    };

    void serve(std::size_t thread);
    void deliver_until(std::size_t most_bytes);

    std::size_t jobs_;
    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable has_result_;
    std::deque<Entry> entries_;
    /// How many of the entries have been started.
    std::size_t started_ = 0;
    std::size_t bytes_in_flight_ = 0;
    bool is_closing_ = false;
    std::vector<std::jthread> threads_;
};

}  // namespace damka
