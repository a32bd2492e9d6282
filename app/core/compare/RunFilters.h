#pragma once

#include "app/core/compare/RunQuery.h"

namespace feelbench {

/// Keeps the runs of the period, tags and attempts that were asked for, and counts what each test leaves out.
class RunFilters {
public:
    /// Throws TagError for a tag or value that no run has. The tags must outlive it.
    RunFilters(const RunQuery::Filter& filter, std::span<const Tag> tags);

    /// The runs' attempts must be numbered.
    void applyTo(std::vector<RunSample>& runs);

    /// "Only runs from 2026-12-08 on, which leaves out 12 runs."
    std::vector<std::string> sentences() const;

private:
    struct Test {
        std::string kept; ///< "runs from 2026-12-08 on"
        std::function<bool(const RunSample&)> passes;
        bool isImplied = false; ///< By another, so it is not worth a word unless it leaves something out.
        std::int64_t leftOut = 0;
    };

    std::vector<Test> tests_;
};

} // namespace feelbench
