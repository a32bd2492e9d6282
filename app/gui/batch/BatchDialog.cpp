#include "app/gui/batch/BatchDialog.h"

#include "app/gui/presets/Bots.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QThread>

namespace feelbench {

BatchDialog::BatchDialog(std::vector<Preset> presets, std::vector<Bot> bots, const Bot& suggested,
                         QSettings& settings, QWidget* window)
    : QDialog(window), presets_(std::move(presets)), bots_(std::move(bots)), settings_(settings),
      player_(new QComboBox) {
    setWindowTitle(tr("Run batch"));
    auto* form = new QFormLayout(this);

    QStringList names;
    for (const Preset& preset : presets_)
        names << toQt(preset.name);
    form->addRow(tr("Ticked presets"), makeWrappingLabel(names.join(QStringLiteral(", "))));

    for (const Bot& bot : bots_)
        player_->addItem(shownBotName(bot.name), toQt(bot.name));
    player_->setCurrentIndex(std::max(0, player_->findData(toQt(suggested.name))));
    form->addRow(tr("&Bot"), player_);
    runs_ = addNumber(tr("&Runs of each"), "batch/runs", {1, BatchRequest::kMaxRuns, 1000});
    firstSeed_ = addNumber(tr("First &seed"), "batch/firstSeed", {0, 1'000'000'000, 1});
    timeLimit_ = addNumber(
        tr("&Time limit, s"), "batch/timeLimit",
        {1, static_cast<int>(BatchRequest::kMaxSeconds), static_cast<int>(BatchRequest::kUsualSeconds)});

    form->addRow(makeWrappingLabel(
        tr("Each preset plays the same levels, with its values as they are now. Runs that are "
           "already recorded are not played again."),
        "dim"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Run", "verb"));
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    constexpr int kWidth = 420;
    resize(kWidth, form->totalHeightForWidth(kWidth));
    runs_->setFocus();
    runs_->selectAll();
}

QSpinBox* BatchDialog::addNumber(const QString& label, const char* key, WholeNumbers numbers) {
    QSpinBox* box = makeNumberBox(numbers);
    box->setValue(settings_.value(key, box->value()).toInt());
    dynamic_cast<QFormLayout*>(layout())->addRow(label, box);
    connect(this, &QDialog::accepted, box, [this, box, key] { settings_.setValue(key, box->value()); });
    return box;
}

std::vector<BatchRequest> BatchDialog::requests() const {
    std::vector<BatchRequest> all;
    for (const Preset& preset : presets_)
        all.push_back({.preset = preset,
                       .runs = runs_->value(),
                       .firstSeed = firstSeed_->value(),
                       .maxSeconds = static_cast<double>(timeLimit_->value()),
                       .jobs = QThread::idealThreadCount(),
                       .bot = bots_[player_->currentIndex()]});
    return all;
}

} // namespace feelbench
