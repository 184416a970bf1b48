#include "battle/recording/snapshot_codec.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "battle/recording/bytes.hpp"
#include "battle/words.hpp"

namespace sitrep {
namespace {

constexpr unsigned planes_mask = 15;
constexpr unsigned zigzag_flag = 128;
constexpr std::uint32_t most_rows = 4 * limits::actors;

template <class Row, int Field>
constexpr bool is_written_as_steps = std::is_same_v<Row, ActorView> && Field == ActorView::id_field;

/// Calls `visit(with_field, is_stepped)` for each column, where `with_field(row, use)` passes `use` the row's value.
template <class Row, class Visit>
void for_each_column(const Visit& visit) {
  [&]<int... Field>(std::integer_sequence<int, Field...>) {
    (visit(
         [](auto& row, const auto& use) {
           Row::visit_field(FieldIndex<Field>{}, row, [&](const FieldInfo& /*unused*/, auto& value) { use(value); });
         },
         std::bool_constant<is_written_as_steps<Row, Field>>{}),
     ...);
  }(std::make_integer_sequence<int, field_count<Row>>{});
}

/// `values` holds signed numbers as two's complement, and is spoilt.
void encode_column(std::span<std::uint64_t> values, std::string& bytes) {
  constexpr int sign_bit = 63;
  std::uint64_t all_bits = 0;
  for (const std::uint64_t value : values) all_bits |= value;
  const bool is_zigzagged = all_bits >> sign_bit != 0;
  if (is_zigzagged) {
    all_bits = 0;
    for (std::uint64_t& value : values) all_bits |= value = value << 1 ^ (0 - (value >> sign_bit));
  }
  const auto planes = static_cast<unsigned>(std::bit_width(all_bits) + 7) / 8;
  bytes += static_cast<char>(planes | (is_zigzagged ? zigzag_flag : 0));
  for (unsigned plane = 0; plane < planes; ++plane) {
    bytes.resize(bytes.size() + values.size());
    std::ranges::transform(values, bytes.data() + bytes.size() - values.size(),
                           [plane](std::uint64_t value) { return static_cast<char>(value >> (8 * plane)); });
  }
}

template <class Row>
void encode_table(const std::vector<Row>& rows, std::string& bytes) {
  append_number(bytes, static_cast<std::uint32_t>(rows.size()));
  append_number(bytes, std::uint8_t{field_count<Row>});
  std::vector<std::uint64_t> values(rows.size());
  for_each_column<Row>([&](const auto& with_field, auto is_stepped) {
    std::uint64_t before = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      with_field(rows[row],
                 [&](std::int64_t value) { values[row] = value - (is_stepped ? std::exchange(before, value) : 0); });
    }
    encode_column(values, bytes);
  });
}

class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : bytes_(bytes) {}

  template <class Number>
  Number number() {
    const std::optional<Number> taken = take_number<Number>(bytes_);
    is_sound_ = is_sound_ && taken;
    return taken.value_or(0);
  }

  template <class Row>
  void table(std::vector<Row>& rows) {
    const auto count = number<std::uint32_t>();
    int columns_left = number<std::uint8_t>();
    is_sound_ = is_sound_ && count <= most_rows;
    if (!is_sound_) return;
    rows.resize(count);
    for_each_column<Row>([&](const auto& with_field, auto is_stepped) {
      if (columns_left-- <= 0) return;
      column(count);
      for (std::size_t row = 0; row < count; ++row) {
        if (is_stepped && row > 0) values_[row] += values_[row - 1];
        with_field(rows[row], [&]<class Value>(Value& value) { value = static_cast<Value>(values_[row]); });
      }
    });
    for (; columns_left > 0; --columns_left) planes((number<std::uint8_t>() & planes_mask) * count);
  }

  [[nodiscard]] bool is_sound() const { return is_sound_; }

 private:
  std::string_view planes(std::size_t size) {
    const std::optional<std::string_view> taken = take_bytes(bytes_, size);
    is_sound_ = is_sound_ && taken;
    return taken.value_or("");
  }

  void column(std::size_t rows) {
    const auto head = number<std::uint8_t>();
    values_.assign(rows, 0);
    is_sound_ = is_sound_ && (head & planes_mask) <= sizeof(std::uint64_t);
    for (unsigned plane = 0; is_sound_ && plane < (head & planes_mask); ++plane) {
      const std::string_view bytes = planes(rows);
      for (std::size_t row = 0; row < bytes.size(); ++row) {
        values_[row] |= std::uint64_t{static_cast<unsigned char>(bytes[row])} << (8 * plane);
      }
    }
    if ((head & zigzag_flag) == 0) return;
    for (std::uint64_t& value : values_) value = value >> 1 ^ (0 - (value & 1));
  }

  std::string_view bytes_;
  std::vector<std::uint64_t> values_;
  bool is_sound_ = true;
};

bool fits(const Snapshot& snapshot, const MissionDef& mission) {
  const std::size_t teams = mission.teams.size();
  const std::size_t types = mission.library.classes.size();
  const std::size_t points = mission.capture_points.size();
  const auto is_index_or_none = [](int index, std::size_t count) {
    return index >= none && std::cmp_less(index, count);
  };
  const auto fits_actor = [&](const ActorView& actor) {
    return actor.id != 0 && actor.team < teams && actor.type < types && actor.doing < names_of(Doing{}).size() &&
           is_index_or_none(actor.squad, snapshot.squads.size());
  };
  const auto fits_shot = [&](const ShotView& shot) { return shot.team < teams && shot.type < types && shot.age >= 0; };
  const auto fits_squad = [&](const SquadView& squad) {
    return squad.team < teams && is_index_or_none(squad.task, points);
  };
  const auto fits_point = [&](const PointView& point) {
    return is_index_or_none(point.owner, mission.side_count) && is_index_or_none(point.claimant, mission.side_count);
  };
  return snapshot.teams.size() == teams && snapshot.points.size() == points &&
         snapshot.intel.size() == points * mission.side_count &&
         std::ranges::adjacent_find(snapshot.actors, std::greater_equal{}, &ActorView::id) == snapshot.actors.end() &&
         std::ranges::all_of(snapshot.actors, fits_actor) && std::ranges::all_of(snapshot.shots, fits_shot) &&
         std::ranges::all_of(snapshot.squads, fits_squad) && std::ranges::all_of(snapshot.points, fits_point);
}

}  // namespace

void encode(const Snapshot& snapshot, std::string& bytes) {
  append_number(bytes, std::uint8_t{snapshot_format});
  append_number(bytes, snapshot.tick);
  append_number(bytes, std::uint8_t{field_count<Snapshot>});
  for_each_field(snapshot, [&](const FieldInfo& /*unused*/, const auto& rows) { encode_table(rows, bytes); });
}

std::optional<Tick> tick_of_snapshot(std::string_view bytes) {
  if (take_number<std::uint8_t>(bytes) != snapshot_format) return std::nullopt;
  const std::optional<Tick> tick = take_number<Tick>(bytes);
  return tick >= 0 ? tick : std::nullopt;
}

std::optional<Snapshot> decode_snapshot(std::string_view bytes, const MissionDef& mission) {
  const std::optional<Tick> tick = tick_of_snapshot(bytes);
  if (!tick) return std::nullopt;
  Snapshot snapshot{.tick = *tick};
  Decoder decoder(bytes.substr(1 + sizeof(Tick)));
  int tables_left = decoder.number<std::uint8_t>();
  for_each_field(snapshot, [&](const FieldInfo& /*unused*/, auto& rows) {
    if (tables_left-- > 0) decoder.table(rows);
  });
  if (!decoder.is_sound() || !fits(snapshot, mission)) return std::nullopt;
  return snapshot;
}

}  // namespace sitrep
