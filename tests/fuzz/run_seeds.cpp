// Stands in for libFuzzer: gives the target each file of a directory, once.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

#include "tests/fuzz/fuzzer.hpp"

int main(int argc, char** argv) {
    damka::promise(argc == 2 && !std::filesystem::is_empty(argv[1]), "there is a directory of seeds");
    for (const auto& seed : std::filesystem::directory_iterator(argv[1])) {
        std::cout << seed.path() << std::endl;
        std::ifstream file(seed.path(), std::ios::binary);
        const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
        LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    }
}
