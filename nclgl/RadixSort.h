#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace orrery {

/// A stable sort by a 32-bit key, a byte at a time, that passes over any byte in which all the keys
/// agree. To sort by several keys, start with the least important. `spare` is for it to work in.
template <class Item, class KeyOf>
void RadixSort(std::vector<Item>& items, std::vector<Item>& spare, const KeyOf& keyOf) {
    std::uint32_t differing = 0;
    for (const Item& item : items) differing |= keyOf(item) ^ keyOf(items.front());
    spare.reserve(items.capacity());
    spare.resize(items.size());
    for (unsigned shift = 0; shift < 32; shift += 8) {
        if ((differing >> shift & 255U) == 0) continue;
        std::array<std::uint32_t, 256> places{};
        for (const Item& item : items) ++places[keyOf(item) >> shift & 255U];
        std::uint32_t total = 0;
        for (std::uint32_t& place : places) total += std::exchange(place, total);
        for (const Item& item : items) spare[places[keyOf(item) >> shift & 255U]++] = item;
        items.swap(spare);
    }
}

/// A key that sorts as the number does.
inline std::uint32_t SortKeyOf(float number) {
    const auto bits = std::bit_cast<std::uint32_t>(number + 0.0f);
    return number < 0.0f ? ~bits : bits | 0x8000'0000U;
}

}  // namespace orrery
