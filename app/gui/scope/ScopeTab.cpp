#include "app/gui/scope/ScopeTab.h"

#include "app/gui/preview/PlayController.h"
#include "app/gui/scope/FigurePanel.h"
#include "widgets/Layouts.h"
#include "widgets/scope/TraceView.h"

#include <utility>

namespace feelbench {
namespace {

using namespace std::chrono_literals;

constexpr auto kRefreshInterval = 40ms;
constexpr GameTime kShortestSpan = 2s;
constexpr GameTime kLongestSpan = 60s;

/// The steps played in one turn of the event loop while catching up: a few milliseconds' worth.
constexpr int kEffortATurn = 3000;

} // namespace

ScopeTab::ScopeTab(PlayController& player, DocumentManager& documents)
    : player_(player), view_(new TraceView) {
    setObjectName("feelScope");
    setLayout(makeRow({{view_, 1}, new FigurePanel(documents)}, {QMargins(0, 2, 10, 2), 10}));

    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &ScopeTab::refresh);
    connect(&player, &PlayController::cursorMoved, this, &ScopeTab::schedule);
    connect(&player, &PlayController::courseChanged, this, [this] {
        courseChanged_ = true;
        schedule();
    });
    connect(view_, &TraceView::sought, this, &ScopeTab::seek);
    connect(view_, &TraceView::zoomed, this, &ScopeTab::zoom);
}

void ScopeTab::showEvent(QShowEvent*) {
    refreshTimer_.start(0ms);
}

void ScopeTab::hideEvent(QHideEvent*) {
    refreshTimer_.stop();
}

void ScopeTab::schedule() {
    if (isVisible() && !refreshTimer_.isActive())
        refreshTimer_.start(kRefreshInterval);
}

void ScopeTab::refresh() {
    if (!player_.hasSession())
        return;
    const RunRecord& record = player_.shownRecord();
    if (std::exchange(courseChanged_, false))
        traces_.rebase(record);
    if (std::exchange(game_, record.game) != game_)
        view_->setTraces(feelOf(*game_).traces());

    scrollToCursor();
    const GameTime to = from_ + span_;
    if (!traces_.cover(record, from_, to, kEffortATurn)) {
        refreshTimer_.start(0ms);
        return;
    }
    const auto& samples = traces_.samples();
    view_->setPicture({from_,
                       to,
                       player_.cursor(),
                       {std::ranges::lower_bound(samples, from_, {}, &TraceSample::time),
                        std::ranges::upper_bound(samples, to, {}, &TraceSample::time)}});
}

/// Keeps some of the run in view on both sides of the cursor, but never slides it from under the pointer.
void ScopeTab::scrollToCursor() {
    const GameTime cursor = player_.cursor();
    const GameTime margin = draggedTo_ == cursor ? GameTime::zero() : span_ / 4;
    const GameTime latest = std::max(player_.shownRecord().result.duration, cursor) - span_;
    from_ = std::clamp(from_, cursor - span_ + margin, cursor - margin);
    from_ = std::max(std::min(from_, latest), GameTime::zero());
}

void ScopeTab::seek(GameTime time) {
    player_.seek(std::clamp(time, GameTime::zero(), player_.shownRecord().result.duration));
    draggedTo_ = view_->isDragging() ? std::optional(player_.cursor()) : std::nullopt;
    schedule();
}

/// About the cursor.
void ScopeTab::zoom(double factor) {
    const double before = toSeconds(player_.cursor() - from_) / toSeconds(span_);
    span_ = std::clamp(toGameTime(toSeconds(span_) * factor), kShortestSpan, kLongestSpan);
    from_ = player_.cursor() - toGameTime(before * toSeconds(span_));
    schedule();
}

} // namespace feelbench
