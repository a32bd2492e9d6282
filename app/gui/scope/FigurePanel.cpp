#include "app/gui/scope/FigurePanel.h"

#include "app/gui/presets/DocumentManager.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"
#include "widgets/scope/FigureTable.h"

#include <QLabel>

#include <utility>

namespace feelbench {

FigurePanel::FigurePanel(DocumentManager& documents)
    : documents_(documents), table_(new FigureTable), note_(makeWrappingLabel({}, "dim")) {
    note_->setObjectName("feelNote");
    note_->hide();
    setLayout(makeColumn({table_, note_}, kNoMargins));

    // Saving changes neither the selection nor the edited values, but it does change the list.
    for (const auto signal :
         {&DocumentManager::selected, &DocumentManager::edited, &DocumentManager::listChanged})
        connect(&documents, signal, this, &FigurePanel::refresh);
}

void FigurePanel::showEvent(QShowEvent*) {
    refresh();
}

/// One measurement is under way at a time, and the next takes the newest values, so a drag never queues work.
void FigurePanel::refresh() {
    const Document& document = documents_.current();
    if (!isVisible() || job_.isBusy())
        return;
    std::vector<Values> wanted{document.saved().values, document.edited().values};
    if (wanted == asked_)
        return;
    asked_ = std::move(wanted);

    const FeelSource& feel = feelOf(*document.edited().game);
    if (std::exchange(game_, document.edited().game) != game_)
        table_->setQuantities(feel.figures());
    const auto showNote = [this](const QString& note) {
        note_->setText(note);
        note_->setVisible(!note.isEmpty());
        table_->setVisible(note.isEmpty());
    };
    if (table_->rowCount() == 0) {
        showNote(tr("This game has no feel figures."));
        return;
    }

    job_.start(
        [&feel, values = asked_](Job::Link&) {
            return std::array{feel.measureFigures(values.front()), feel.measureFigures(values.back())};
        },
        [this, showNote](const Attempt<std::array<Figures, 2>>& measured) {
            showNote(measured.problem);
            if (measured.value)
                table_->showFigures(measured.value->front(), measured.value->back());
            refresh();
        });
}

} // namespace feelbench
