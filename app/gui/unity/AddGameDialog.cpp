#include "app/gui/unity/AddGameDialog.h"

#include "app/core/project/LinkGame.h"
#include "app/core/workspace/AddedGames.h"
#include "app/gui/common/Fields.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTreeView>

namespace feelbench {

AddGameDialog::AddGameDialog(const std::filesystem::path& project, Workspace workspace, const std::string& id,
                             QWidget* parent)
    : QDialog(parent), workspace_(std::move(workspace)),
      name_(named(new QLineEdit, "name", tr("Game's name"))),
      search_(named(new QLineEdit, "search", tr("Search fields, objects and files"))),
      tree_(named(new QTreeView, "offers", tr("Fields"))), summary_(makeParagraph("summary")),
      problem_(makeParagraph("problem", "error")), count_(makeLabel({}, "dim")),
      link_(named(new QCheckBox(tr("&Link the running game too, with scripts in Assets/FeelbenchLink")),
                  "link")) {
    setWindowTitle(tr("Add a Unity project"));
    search_->setPlaceholderText(search_->accessibleName());
    tree_->setModel(&offers_);
    tree_->setUniformRowHeights(true);
    tree_->setAlternatingRowColors(true);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->header()->resizeSection(0, 400);
    tree_->header()->resizeSection(1, 130);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& words) {
        offers_.search(words);
        unfold();
    });
    connect(&offers_, &OfferTree::ticksChanged, this, &AddGameDialog::summarise);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    add_ = named(buttons->addButton(tr("Add the game"), QDialogButtonBox::AcceptRole), "add");
    add_->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &AddGameDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &AddGameDialog::reject);

    QLayout* finding = makeRow(
        {{search_, 1},
         makePushButton(tr("&Tick all shown"), "tickAll", this, [this] { offers_.tickAll(true); }),
         makePushButton(tr("&Untick all shown"), "untickAll", this, [this] { offers_.tickAll(false); })});
    form_ = makePanel(makeColumn(
        {makeRow({makeLabel(name_->accessibleName()), {name_, 1}}), finding, {tree_, 1}, link_}, kNoMargins));
    form_->setEnabled(false);
    setLayout(makeColumn({summary_, problem_, {form_, 1}, makeRow({{count_, 1}, buttons})}));
    resizeWithinScreen(*this, {1100, 760});

    showProblem({});
    summary_->setText(tr("Reading %1…").arg(toQt(textOf(project))));
    job_.start([project, id,
                where = workspace_](Job::Link& link) { return readProject(project, where, id, link.stop()); },
               [this](Attempt<GameDraft> attempt) {
                   draft_ = std::move(attempt.value);
                   summary_->setText(
                       tr("Nothing can be added. Choose the folder that holds a project's Assets."));
                   showProblem(attempt.problem);
                   if (draft_)
                       showDraft();
               });
}

void AddGameDialog::showDraft() {
    const GameDraft& draft = draft_.value();
    std::vector<bool> ticked = draft.usualChoice();
    for (std::size_t offer = 0; draft.isNew && offer < ticked.size(); ++offer)
        ticked[offer] = draft.survey.offers[offer].isLikely &&
                        (draft.survey.givenFile.empty() ||
                         draft.survey.offers[offer].place.file == draft.survey.givenFile);
    offers_.setOffers(draft.survey.offers, std::move(ticked));
    unfold();

    name_->setText(toQt(draft.game.title));
    link_->setChecked(std::filesystem::exists(draft.survey.root / "Assets/FeelbenchLink"));
    QStringList summary{
        draft.isNew ? tr("Tick the fields that you want to tune. The likely ones come first, and are ticked.")
                    : tr("The project has been read again. Presets keep their values.")};
    if (const auto gone = std::ranges::count(draft.unmatched, true, &ProjectParam::isGone); gone > 0)
        summary << tr("Gone from the project: %1.").arg(toQt(counted(gone, "field")));
    summary << tr("None of your files changes until you apply a preset.");
    summary_->setText(summary.join(u' '));
    QStringList warnings;
    for (const std::string& warning : draft.survey.warnings)
        warnings << asSentence(warning);
    showProblem(firstFew(warnings, 2, tr("And %1 more.")).join(u'\n'));
    problem_->setToolTip(asRichText(warnings.join(u'\n')));
    if (!draft.isNew)
        add_->setText(tr("Update the game"));
    form_->setEnabled(true);
    search_->setFocus();
}

/// All of a short list. Of a long one, as many files as fill the view, with their first components.
void AddGameDialog::unfold() {
    constexpr std::size_t kShort = 400;
    constexpr int kRowsInView = 24;
    if (offers_.shownFields() <= kShort) {
        tree_->expandAll();
        return;
    }
    for (int file = 0, rows = 0; file < offers_.rowCount({}) && rows < kRowsInView; ++file) {
        const QModelIndex index = offers_.index(file, 0, {});
        const QModelIndex first = offers_.index(0, 0, index);
        tree_->expand(index);
        tree_->expand(first);
        rows += offers_.rowCount(index) + offers_.rowCount(first);
    }
}

void AddGameDialog::summarise() {
    const auto ticks = std::ranges::count(offers_.ticked(), true);
    count_->setText(tr("%1 ticked, of %2")
                        .arg(withThousands(ticks), toQt(counted(std::ssize(offers_.ticked()), "field"))));
    add_->setEnabled(ticks > 0);
    tree_->viewport()->update();
}

void AddGameDialog::showProblem(const QString& problem) {
    problem_->setText(problem);
    problem_->setHidden(problem.isEmpty());
}

void AddGameDialog::accept() {
    if (!draft_ || job_.isBusy())
        return;
    setEnabled(false);
    job_.start(
        [draft = *draft_, title = name_->text().toStdString(), ticked = offers_.ticked(),
         links = link_->isChecked(), where = workspace_](Job::Link&) {
            GameDraft named = draft;
            named.game.title = checkedName(title);
            if (named.game.title != draft.game.title && !readGame(where, draft.game.id))
                named.game.id = unusedGameId(where, gameIdFor(named.game.title));
            // A field that was unticked here must not come back because an earlier pick matches it.
            if (ticked != draft.usualChoice())
                named.game.picks.clear();
            const GameAdded added = addGame(named, ticked, where);
            const std::optional<link::Hooks> hooks = link::installedHooks(draft.survey.root);
            if (links)
                linkUnityProject(where, added.game, draft.survey.root, hooks.value_or(link::Hooks()));
            else if (hooks)
                link::removeAddOn(draft.survey.root);
            return added.preset;
        },
        [this](const Attempt<std::string>& attempt) {
            setEnabled(true);
            showProblem(attempt.problem);
            preset_ = attempt.value.value_or("");
            if (attempt.value)
                QDialog::accept();
        });
}

void AddGameDialog::reject() {
    if (isEnabled())
        QDialog::reject();
}

} // namespace feelbench
