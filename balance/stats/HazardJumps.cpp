#include "balance/stats/HazardJumps.h"

#include <algorithm>
#include <cmath>

namespace feelbench {
namespace {

constexpr double kLeastRatio = 2;
constexpr std::size_t kMostJumps = 16;

/// As a log-likelihood ratio. One edge passes it by chance about once in ten million, and a cohort has some
/// ten thousand edges and widths to try.
constexpr double kLeastEvidence = 14;

class JumpFinder {
public:
    JumpFinder(std::span<const Exposure> bins, int reach) : reach_(reach), upTo_(1) {
        for (const Exposure& bin : bins)
            upTo_.push_back({upTo_.back().seconds + bin.seconds, upTo_.back().deaths + bin.deaths,
                             upTo_.back().variance + bin.variance});
        edges_ = {0, static_cast<int>(bins.size())};
    }

    /// A spike is first found with a margin round it. Once its true edge is there, the margin's drops out.
    std::vector<int> find() && {
        while (edges_.size() < kMostJumps + 2 && addStrongest()) {
        }
        while (dropWeakest()) {
        }
        return {edges_.begin() + 1, edges_.end() - 1};
    }

private:
    Exposure between(int from, int to) const {
        return {upTo_[to].seconds - upTo_[from].seconds, upTo_[to].deaths - upTo_[from].deaths,
                upTo_[to].variance - upTo_[from].variance};
    }

    static double evidenceOf(const Exposure& before, const Exposure& after) {
        const double first = before.deaths * after.seconds; // the rates, on a common denominator
        const double second = after.deaths * before.seconds;
        if (std::max(first, second) <= kLeastRatio * std::min(first, second))
            return 0;
        const double rate = (before.deaths + after.deaths) / (before.seconds + after.seconds);
        double ratio = 0;
        double deathsAsOne = 0; // so many carry the information of one independent death
        for (const Exposure& side : {before, after}) {
            if (constexpr double kRounding = 1e-9; side.deaths > kRounding) {
                ratio += side.deaths * std::log(side.deaths / (rate * side.seconds));
                deathsAsOne = std::max(deathsAsOne, side.variance / side.deaths);
            }
        }
        return deathsAsOne > 0 ? ratio / deathsAsOne : 0;
    }

    /// The most that any pair of stretches says, short or long, without passing the edges `from` and `to`.
    double evidenceAt(int edge, int from, int to) const {
        const auto before = [&](int bins) { return between(std::max(edge - bins, from), edge); };
        const auto after = [&](int bins) { return between(edge, std::min(edge + bins, to)); };
        double most = evidenceOf(before(reach_), after(reach_));
        for (int bins = 1; bins < reach_; bins *= 2)
            most = std::max(
                {most, evidenceOf(before(bins), after(reach_)), evidenceOf(before(reach_), after(bins))});
        return most;
    }

    bool addStrongest() {
        double most = kLeastEvidence;
        int strongest = 0;
        for (std::size_t piece = 1; piece < edges_.size(); ++piece) {
            for (int edge = edges_[piece - 1] + 1; edge < edges_[piece]; ++edge) {
                if (const double evidence = evidenceAt(edge, edges_[piece - 1], edges_[piece]);
                    evidence > most) {
                    most = evidence;
                    strongest = edge;
                }
            }
        }
        if (strongest > 0)
            edges_.insert(std::ranges::lower_bound(edges_, strongest), strongest);
        return strongest > 0;
    }

    bool dropWeakest() {
        double least = kLeastEvidence;
        auto weakest = edges_.end();
        for (auto edge = edges_.begin() + 1; edge + 1 != edges_.end(); ++edge) {
            if (const double evidence = evidenceAt(edge[0], edge[-1], edge[1]); evidence < least) {
                least = evidence;
                weakest = edge;
            }
        }
        if (weakest == edges_.end())
            return false;
        edges_.erase(weakest);
        return true;
    }

    int reach_;
    std::vector<Exposure> upTo_; ///< The sums before each edge.
    std::vector<int> edges_;     ///< The jumps so far, between the two ends.
};

} // namespace

std::vector<int> hazardJumps(std::span<const Exposure> bins, int reach) {
    return JumpFinder(bins, reach).find();
}

} // namespace feelbench
