#include "app/gui/playtest/Host.h"

#include "app/gui/play/PlayView.h"
#include "app/gui/playtest/Cards.h"
#include "simcore/files/Files.h"
#include "widgets/Convert.h"

#include <QPushButton>
#include <QRandomGenerator>
#include <QUuid>

namespace feelbench::playtest {
namespace {

constexpr int kLongestPracticeSeconds = 30;

} // namespace

Host::Host(PlayView& view, Playtest playtest, std::filesystem::path file, const Workspace& workspace)
    : QObject(&view), view_(view), playtest_(std::move(playtest)), file_(std::move(file)),
      isInWorkspace_(file_ == workspace.database()), receipt_{file_},
      sittings_(playtest_, file_, workspace.folder / "playtests") {
    thread_.setMaxThreadCount(1);
    view_.enter();
    connect(&view_, &PlayView::left, this, [this] {
        if (!std::exchange(hasLeft_, true))
            save(&Host::finish);
    });
    welcome();
}

void Host::welcome() {
    auto* card =
        new WelcomeCard(playtest_.rounds, playtest_.roundSeconds, toQt(playtest_.game().info().controls),
                        sitting_.uuid.empty() ? view_.person() : QString());
    connect(card, &WelcomeCard::started, this, [this, card](const QString& person) {
        card->disconnect(this);
        view_.setPerson(person);
        sitting_ = Sitting::begin(playtest_, QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(),
                                  person.toStdString());
        practise();
    });
    view_.showCard(card);
}

void Host::practise() {
    // Any one preset would have the advantage of being familiar.
    const Preset& preset =
        playtest_.arms[QRandomGenerator::global()->bounded(static_cast<int>(playtest_.arms.size()))];
    const GameTime limit = toGameTime(std::min(playtest_.roundSeconds, kLongestPracticeSeconds));
    view_.playRound({preset, kPracticeSeed, limit, tr("Practice round")},
                    [this](const PlayedRun&) { soon(&Host::announceStart); });
}

void Host::announceStart() {
    auto* card = new Card(tr("Ready?"), tr("That round did not count. From here on, they do."));
    connect(card->addButton(tr("Start round 1"), "startRounds"), &QPushButton::clicked, this, &Host::goOn);
    connect(card->addButton(tr("Practise again"), "practiseAgain"), &QPushButton::clicked, this,
            &Host::practise);
    view_.showCard(card);
}

void Host::goOn() {
    if (hasLeft_)
        return;
    if (!trouble().isEmpty() && !std::exchange(hasWarned_, true))
        warnOfTrouble();
    else if (sitting_.isComplete())
        thank();
    else if (sitting_.owesAnswer())
        ask();
    else
        playRound();
}

void Host::playRound() {
    const std::size_t round = sitting_.rounds.size();
    const QString title =
        round % 2 == 0 ? tr("Pair %1 of %2: first round") : tr("Pair %1 of %2: second round");
    view_.playRound({playtest_.arms[sitting_.armOf(round)], sitting_.seedOf(round),
                     toGameTime(playtest_.roundSeconds), title.arg(round / 2 + 1).arg(sitting_.pairs.size())},
                    [this](PlayedRun run) {
                        sitting_.rounds.push_back(std::move(run));
                        save(&Host::goOn);
                    });
}

void Host::ask() {
    auto* card = new AnswerCard(static_cast<int>(sitting_.answers.size()) + 1,
                                static_cast<int>(sitting_.pairs.size()));
    connect(card, &AnswerCard::answered, this, [this, card](const Answer& answer) {
        card->disconnect(this); // a second click must not answer for the next pair
        sitting_.answers.push_back(answer);
        save(&Host::goOn);
    });
    view_.showCard(card);
}

void Host::warnOfTrouble() {
    auto* card =
        new Card(receipt_.failure.empty() ? tr("Saved in another place") : tr("Not saved"), trouble());
    connect(card->addButton(tr("Continue"), "acknowledgeTrouble"), &QPushButton::clicked, this, &Host::goOn);
    view_.showCard(card);
}

QString Host::whereResultsAre() const {
    if (!trouble().isEmpty())
        return trouble();
    if (isInWorkspace_)
        return tr("Your rounds and answers are saved.");
    return tr("Your rounds and answers are saved in this file. Please send it back:\n%1")
        .arg(toQt(textOf(std::filesystem::absolute(file_))));
}

void Host::thank() {
    auto* card = new Card(tr("Thank you"), whereResultsAre());
    connect(card->addButton(tr("Done"), "endPlaytest"), &QPushButton::clicked, &view_, &PlayView::leave);
    connect(card->addButton(tr("Next player"), "nextPlayer"), &QPushButton::clicked, this, &Host::welcome);
    view_.showCard(card);
}

void Host::finish() {
    emit finished(trouble());
    deleteLater();
}

/// A round also ends when the view is left, and then nothing may follow it.
void Host::soon(Step step) {
    QMetaObject::invokeMethod(
        this,
        [this, step] {
            if (!hasLeft_)
                (this->*step)();
        },
        Qt::QueuedConnection);
}

void Host::save(Step then) {
    thread_.start([this, then, sitting = sitting_] {
        const SittingStore::Receipt receipt = sittings_.keep(sitting);
        QMetaObject::invokeMethod(this, [this, then, receipt] {
            receipt_ = receipt;
            (this->*then)();
        });
    });
}

QString Host::trouble() const {
    if (!receipt_.failure.empty())
        return tr("The results could not be saved. %1 Saving is tried again after each round.")
            .arg(asSentence(receipt_.failure));
    if (receipt_.file != file_)
        return tr("%1 cannot be written to, so the results are in this file. Please send it back "
                  "instead:\n%2")
            .arg(toQt(textOf(file_.filename())), toQt(textOf(receipt_.file)));
    return {};
}

} // namespace feelbench::playtest
