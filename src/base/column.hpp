#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace sitrep {

/// The most values that a kernel takes at once.
inline constexpr int most_lanes = 16;

/// An array for vector kernels: a whole vector may be loaded or stored at any index up to `size()`. What lies past the
/// end is arbitrary, and so are the values that `resize` adds.
template <class Value>
class Column {
 public:
  using value_type = Value;

  [[nodiscard]] std::size_t size() const { return size_; }

  void resize(std::size_t size) {
    if (size + most_lanes > values_.size()) values_.resize(size + most_lanes);
    size_ = size;
  }

  void push_back(Value value) {
    resize(size_ + 1);
    values_[size_ - 1] = value;
  }

  [[nodiscard]] Value* data() { return values_.data(); }
  [[nodiscard]] const Value* data() const { return values_.data(); }
  [[nodiscard]] Value& operator[](std::size_t index) { return values_[index]; }
  [[nodiscard]] const Value& operator[](std::size_t index) const { return values_[index]; }
  [[nodiscard]] Value* begin() { return data(); }
  [[nodiscard]] Value* end() { return data() + size_; }
  [[nodiscard]] const Value* begin() const { return data(); }
  [[nodiscard]] const Value* end() const { return data() + size_; }

 private:
  std::vector<Value> values_ = std::vector<Value>(most_lanes);
  std::size_t size_ = 0;
};

/// The indices from `begin` up to, but not including, `end`.
struct Range {
  int begin = 0;
  int end = 0;

  [[nodiscard]] int size() const { return end - begin; }
  [[nodiscard]] bool empty() const { return end <= begin; }
};

template <class Values>
auto slice(Values& values, Range range) {
  return std::span(values).subspan(range.begin, range.size());
}

}  // namespace sitrep
