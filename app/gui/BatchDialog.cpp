#include "app/gui/BatchDialog.h"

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
    setMinimumWidth(380);
    auto* form = new QFormLayout(this);

    QStringList names;
    for (const Preset& preset : presets_)
        names << toQt(preset.name);
    QLabel* ticked = makeLabel(names.join(tr(", ")));
    ticked->setWordWrap(true);
    form->addRow(tr("Ticked presets"), ticked);

    for (const Bot& bot : bots_)
        player_->addItem(toQt(bot.name));
    player_->setCurrentText(toQt(suggested.name));
    form->addRow(tr("&Bot"), player_);
    runs_ = addNumber(tr("&Runs of each"), "batch/runs", 1000, 1, static_cast<int>(BatchRequest::kMaxRuns));
    firstSeed_ = addNumber(tr("First &seed"), "batch/firstSeed", 1, 0, 1'000'000'000);
    timeLimit_ =
        addNumber(tr("&Time limit, s"), "batch/timeLimit", static_cast<int>(BatchRequest::kUsualSeconds), 1,
                  static_cast<int>(BatchRequest::kMaxSeconds));

    QLabel* remark =
        makeLabel(tr("Each preset plays the same levels, with its values as they are now. Runs that are "
                     "already recorded are not played again."),
                  "dim");
    remark->setWordWrap(true);
    form->addRow(remark);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Run"));
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    runs_->setFocus();
    runs_->selectAll();
}

QSpinBox* BatchDialog::addNumber(const QString& label, const char* key, int usual, int least, int most) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setValue(settings_.value(key, usual).toInt());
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
