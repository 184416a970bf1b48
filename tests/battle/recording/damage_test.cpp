#include "base/random.hpp"
#include "battle/explain/explain.hpp"
#include "battle/recording/recordings.hpp"
#include "battle/save.hpp"

namespace sitrep {
namespace {

using namespace battles;
using testing::HasSubstr;

class DamagedRecordings : public Recorded {
 protected:
  DamagedRecordings() : save_(write_save(record(mission_of(town(6)), 20))), whole_(read("a.sitrep")) {}

  /// The first fault that any kind of reading meets, or nothing.
  [[nodiscard]] std::string first_fault() const {
    Diagnostics diagnostics;
    const auto recording = Recording::open(path_of("a.sitrep"), diagnostics);
    if (!recording) return text_of(diagnostics);
    const auto note = [&](const auto& result) {
      if (!result) diagnostics.add(result.error());
    };
    note(recording->snapshot_at(390));
    note(recording->events(0, never, std::array{EventType::spawn, EventType::task}, 1000));
    note(recording->scores(0));
    note(recording->battle_at(390));
    note(explain(*recording, SquadSubject{"red", 1}, 390));
    return text_of(diagnostics);
  }

  std::string fault_in(std::string_view bytes) const {
    shell("rm -f a.sitrep*");
    write("a.sitrep", bytes);
    return first_fault();
  }

  std::string fault_after(const std::string& sql) const {
    write("a.sitrep", whole_);
    alter(sql);
    return first_fault();
  }

  std::string save_;
  std::string whole_;
};

TEST_F(DamagedRecordings, OtherFilesSayWhatTheyAre) {
  EXPECT_EQ(first_fault(), "");
  EXPECT_THAT(fault_in(""), HasSubstr("is empty"));
  EXPECT_THAT(fault_in("format: 1\n"), HasSubstr("is not a Sitrep recording"));
  EXPECT_THAT(fault_in(save_), HasSubstr("is a save, not a recording"));
  EXPECT_THAT(fault_in(whole_.substr(0, whole_.size() - 1)), HasSubstr("is truncated"));
  EXPECT_THAT(fault_after("PRAGMA user_version = 2"), HasSubstr("use a newer Sitrep"));
  EXPECT_THAT(fault_of(describe_recording(path_of("missing"))), HasSubstr("No such file"));
  shell("mkfifo pipe");
  EXPECT_THAT(fault_of(describe_recording(path_of("pipe"))), HasSubstr("is not an ordinary file"));
}

TEST_F(DamagedRecordings, NothingInTheSchemaIsRun) {
  EXPECT_THAT(fault_after("DROP TABLE hashes; CREATE VIEW hashes AS WITH RECURSIVE n(tick, hash) AS "
                          "(SELECT 0, 0 UNION ALL SELECT -1, 0 FROM n) SELECT * FROM n"),
              HasSubstr(R"(table "hashes" is missing or altered)"));
  EXPECT_THAT(fault_after("ALTER TABLE events ADD COLUMN big AS (zeroblob(999999999))"),
              HasSubstr("is missing or altered"));
  EXPECT_EQ(fault_after("CREATE INDEX mine ON events (actor); CREATE VIEW dead AS SELECT * FROM events"), "");
}

TEST_F(DamagedRecordings, AFileThatItLacksIsNotTakenFromTheDisk) {
  write("test.yaml", town(6));
  EXPECT_THAT(fault_after("UPDATE info SET path = '" + path_of("test.yaml") + "'"), HasSubstr("will not read"));
}

TEST_F(DamagedRecordings, ValuesOutOfRangeAreRefused) {
  for (const char* sql :
       {"UPDATE events SET team = 2", "UPDATE events SET unit_type = -2", "UPDATE events SET point = NULL",
        "UPDATE events SET x = 1e99", "UPDATE scores SET team = 2 WHERE team = 1", "UPDATE info SET tick_rate = 0",
        "UPDATE info SET last = 1e15", "UPDATE saves SET tick = 299 WHERE tick = 300",
        "UPDATE decisions SET options = '{'", "UPDATE tracks SET data = (SELECT data FROM saves)",
        "UPDATE saves SET data = (SELECT data FROM tracks)", "UPDATE files SET data = substr(data, 1, 20)",
        "DELETE FROM saves", "DELETE FROM hashes", "DELETE FROM tracks", "DELETE FROM info",
        "INSERT INTO branches VALUES (350)", "INSERT INTO commands (tick, number, type) VALUES (350, 0, 'dance')"}) {
    EXPECT_THAT(fault_after(sql), HasSubstr("is damaged")) << sql;
  }
}

TEST_F(DamagedRecordings, AFewBytesCannotAskForMuchMemoryOrTime) {
  // The header of a zstd frame that claims a gigabyte.
  EXPECT_THAT(fault_after("UPDATE saves SET data = x'28b52ffda00000004001000000'"), HasSubstr("does not unpack"));
  fault_after("UPDATE info SET last = 1000000000");
  EXPECT_THAT(fault_of(open()->battle_at(999'999'999)), HasSubstr("a save is missing"));
}

// The sanitizers are the judge of the files that are let through.
TEST_F(DamagedRecordings, AChangedByteIsRefusedOrSafe) {
  int refused = 0;
  for (int trial = 0; trial < 150; ++trial) {
    std::string bytes = whole_;
    Random random(1, trial, 0, Purpose::tie);
    bytes[random.below(static_cast<int>(bytes.size()))] ^= 0x10;
    refused += fault_in(bytes).empty() ? 0 : 1;
  }
  EXPECT_GT(refused, 10);
}

}  // namespace
}  // namespace sitrep
