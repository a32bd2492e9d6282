#include "app/gui/batch/BatchBar.h"

#include "app/core/batch/Turns.h"
#include "app/gui/common/Fields.h"
#include "simcore/base/Text.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace feelbench {
namespace {

QString withTimeLeft(const QString& done, double seconds) {
    return BatchBar::tr("%1 · %2 left").arg(done, toQt(formatClock(std::ceil(seconds))));
}

} // namespace

BatchBar::BatchBar(std::filesystem::path database)
    : database_(std::move(database)), status_(makeLabel({}, "dim")), progress_(new QProgressBar) {
    progress_->setAccessibleName(tr("Batch progress"));
    progress_->setTextVisible(false);
    progress_->setRange(0, 1000);
    status_->setMinimumWidth(status_->fontMetrics().horizontalAdvance(withTimeLeft("100%", 0)));
    QToolButton* cancel =
        makeToolButton(tr("Cancel"), "cancelBatch", "link", tr("The runs that have finished are kept"));
    connect(cancel, &QToolButton::clicked, &job_, &Job::stop);
    connect(&job_, &Job::busyChanged, this, &QWidget::setVisible);
    connect(&job_, &Job::busyChanged, this, &BatchBar::busyChanged);

    // It shares its line with the tabs, which must stay in sight on a small screen.
    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(makeRow({makeColumn({status_, progress_}, {.between = 1}), cancel}, kNoGaps));
    hide();
}

void BatchBar::start(std::vector<BatchRequest> requests) {
    for (BatchRequest& request : requests)
        request.database = database_;
    showProgress(0, requests.front().runs * std::ssize(requests), -1);

    const auto play = [this, requests = std::move(requests)](Job::Link& link) {
        std::error_code saidWhenOpening;
        std::filesystem::create_directories(database_.parent_path(), saidWhenOpening);
        const auto report = [&](qint64 done, qint64 total, double secondsLeft) {
            link.post([=, this] { showProgress(done, total, secondsLeft); });
        };
        return simulateInTurns(
            requests, report, [&] { link.post([this] { emit stored(); }); }, link.stop());
    };
    job_.start(play, [this](const Attempt<std::int64_t>& attempt) {
        if (!attempt.value)
            emit failed(attempt.problem);
    });
}

void BatchBar::showProgress(qint64 done, qint64 total, double secondsLeft) {
    progress_->setValue(static_cast<int>(done * progress_->maximum() / total));
    // Translators: "1,200 of 5,000 runs saved"
    setToolTip(tr("%1 of %2 saved").arg(withThousands(done), toQt(counted(total, "run"))));
    const QString share = QString::number(100 * done / total) + u'%';
    status_->setText(secondsLeft >= 0 ? withTimeLeft(share, secondsLeft) : share);
}

} // namespace feelbench
