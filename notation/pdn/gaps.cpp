#include "notation/pdn/gaps.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

#include <bit>
#include <cstring>

namespace damka {
namespace {

/// The first in the lowest place.
std::uint64_t eight_bytes(const char* first) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, first, sizeof bytes);
    return std::endian::native == std::endian::little ? bytes : __builtin_bswap64(bytes);
}

constexpr std::uint64_t each_byte = 0x0101010101010101U;

/// The top bit of each byte that equals the sign.
constexpr std::uint64_t matches(std::uint64_t bytes, unsigned char sign) {
    constexpr std::uint64_t low_bits = 0x7F * each_byte;
    const std::uint64_t difference = bytes ^ (sign * each_byte);
    return ~(((difference & low_bits) + low_bits) | difference | low_bits);
}

#if defined(__x86_64__)
__attribute__((target("avx2"))) std::uint64_t find_gaps_with_avx2(const char* block) {
    std::uint64_t gaps = 0;
    for (std::size_t half = 0; half < gap_block; half += sizeof(__m256i)) {
        const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(block + half));
        const __m256i line_ends = _mm256_or_si256(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('\n')),
                                                  _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('\r')));
        const __m256i all = _mm256_or_si256(line_ends, _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(' ')));
        gaps |= std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(all))} << half;
    }
    return gaps;
}
#endif

}  // namespace

std::uint64_t find_gaps_portably(const char* block) {
    // Multiplying by this gathers the lowest bit of each byte in the top byte.
    constexpr std::uint64_t gather = 0x0102040810204080U;
    std::uint64_t gaps = 0;
    for (std::size_t at = 0; at < gap_block; at += sizeof(std::uint64_t)) {
        const std::uint64_t bytes = eight_bytes(block + at);
        const std::uint64_t found = matches(bytes, ' ') | matches(bytes, '\n') | matches(bytes, '\r');
        gaps |= (found >> 7U) * gather >> 56U << at;
    }
    return gaps;
}

GapFinder fastest_gap_finder() {
#if defined(__x86_64__)
    if (static_cast<bool>(__builtin_cpu_supports("avx2"))) return find_gaps_with_avx2;
#endif
    return find_gaps_portably;
}

}  // namespace damka
