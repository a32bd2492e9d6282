#pragma once

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace feelbench::unity {

/// A cursor in a binary file, which throws InputError rather than pass the end.
class Bytes {
public:
    Bytes(std::string_view bytes, std::string_view file) : bytes_(bytes), file_(file) {}

    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError(localised("{}, byte {}: {}", file_, at_, cause));
    }

    std::uint32_t position() const { return static_cast<std::uint32_t>(at_); }
    std::endian order() const { return order_; }
    void setOrder(std::endian order) { order_ = order; }
    void align() { at_ = std::min((at_ + 3) / 4 * 4, bytes_.size()); }

    /// A cursor that is confined to one stretch of the file.
    Bytes part(std::uint64_t start, std::uint64_t size) const {
        if (start > bytes_.size() || size > bytes_.size() - start)
            fail(localised("the file is damaged: an object lies outside it"));
        Bytes inner = *this;
        inner.bytes_ = bytes_.substr(0, start + size);
        inner.at_ = start;
        return inner;
    }

    std::string_view take(std::size_t size) {
        require(size);
        at_ += size;
        return bytes_.substr(at_ - size, size);
    }

    template <class Number>
    Number read() {
        std::array<char, sizeof(Number)> raw{};
        std::ranges::copy(take(raw.size()), raw.begin());
        if (order_ != std::endian::native)
            std::ranges::reverse(raw);
        return std::bit_cast<Number>(raw);
    }

    /// The length of a list, whose items each take at least a byte.
    std::size_t count() {
        const auto items = read<std::uint32_t>();
        require(items);
        return items;
    }

    void skipZeroTerminated() {
        while (read<char>() != 0) {
        }
    }

private:
    void require(std::size_t size) const {
        if (size > bytes_.size() - at_)
            fail(localised("the file is damaged: a value runs past the end of its data"));
    }

    std::string_view bytes_;
    std::string_view file_;
    std::size_t at_ = 0;
    std::endian order_ = std::endian::big;
};

} // namespace feelbench::unity
