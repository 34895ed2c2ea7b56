#include "odds/pool.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "odds/answer_bytes.hpp"

namespace chance::odds {
namespace {

class PoolJob final : public jobs::Job {
 public:
  PoolJob(Batch batch, MakeTrials& make_trials, jobs::Shared& shared)
      : batch_(std::move(batch)),
        make_trials_(make_trials),
        shared_(shared),
        pool_(*batch_.plan.design) {}

  void step() override {
    if (!trials_) {
      Batch own{batch_.plan, batch_.first, batch_.count};
      own.plan.pupil = done() + 1;
      trials_ = make_trials_(own, shared_);
    }
    trials_->step();
    if (!trials_->finished()) return;
    pool_.add(*Tally::from_bytes(*batch_.plan.design, trials_->answer()));
    trials_.reset();
  }

  bool finished() const override { return done() == batch_.pupils; }
  double progress() const override {
    return (done() + (trials_ ? trials_->progress() : 0)) / batch_.pupils;
  }
  std::string answer() const override { return done() == 0 ? "" : pool_.to_bytes(); }

 private:
  int done() const { return static_cast<int>(pool_.rows.size()); }

  Batch batch_;
  MakeTrials& make_trials_;
  jobs::Shared& shared_;
  Pool pool_;
  std::unique_ptr<jobs::Job> trials_;  // of the pupil whose turn it is
};

Pool::Counts extremes(const std::vector<Pool::Counts>& rows, auto beats) {
  Pool::Counts found = rows.front();
  for (const Pool::Counts& row : rows) {
    for (std::size_t index = 0; index < row.size(); ++index)
      found[index] = std::min(found[index], row[index], beats);
  }
  return found;
}

}  // namespace

Result<Pool> Pool::from_bytes(const Design& design, std::string_view bytes) {
  AnswerReader reader(bytes);
  Counts cells;
  reader.pass(cells);
  auto all = Tally::from_bytes(design, reader.rest());
  if (!all) return all.error();
  const auto width = std::ssize(all->counters.front());
  if (cells.empty() || width == 0 || std::ssize(cells) % width != 0) return damaged_answer();

  Pool pool(design);
  pool.all = *std::move(all);
  for (auto row = cells.begin(); row != cells.end(); row += width)
    pool.rows.emplace_back(row, row + width);
  return pool;
}

std::string Pool::to_bytes() const {
  Counts cells;
  for (const Counts& row : rows) cells.insert(cells.end(), row.begin(), row.end());
  AnswerWriter writer;
  writer.pass(cells);
  return std::move(writer).bytes() + all.to_bytes();
}

void Pool::add(const Tally& tally) {
  all.add(tally);
  rows.push_back(tally.counters.front());
}

Pool::Counts Pool::fewest() const { return extremes(rows, std::less()); }
Pool::Counts Pool::most() const { return extremes(rows, std::greater()); }

std::unique_ptr<jobs::Job> make_pool_job(Batch batch, MakeTrials& make_trials,
                                         jobs::Shared& shared) {
  return std::make_unique<PoolJob>(std::move(batch), make_trials, shared);
}

}  // namespace chance::odds
