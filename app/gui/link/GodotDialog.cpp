#include "app/gui/link/GodotDialog.h"

#include "app/gui/common/Fields.h"
#include "app/gui/common/Prompts.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTreeWidget>

namespace feelbench {
namespace {

enum EndingColumn { kDeath, kWin };

bool isNamedLike(const std::string& hook, const char* names) {
    return toQt(hook).contains(QRegularExpression(QStringLiteral(":(player_)?(%1)$").arg(names)));
}

std::string firstNamedLike(const std::vector<std::string>& hooks, const char* names) {
    const auto found =
        std::ranges::find_if(hooks, [names](const std::string& hook) { return isNamedLike(hook, names); });
    return found == hooks.end() ? "" : *found;
}

/// The first item stands for no choice.
void offerHooks(QComboBox& box, const QString& none, std::vector<std::string> hooks,
                const std::string& chosen) {
    if (!chosen.empty() && std::ranges::count(hooks, chosen) == 0)
        hooks.push_back(chosen);
    box.clear();
    box.addItem(none, QString(""));
    for (const std::string& hook : hooks)
        box.addItem(toQt(hook), toQt(hook));
    box.setCurrentIndex(box.findData(toQt(chosen)));
}

} // namespace

GodotDialog::GodotDialog(const std::filesystem::path& project, Workspace workspace, std::string id,
                         QWidget* parent)
    : QDialog(parent), workspace_(std::move(workspace)), id_(std::move(id)),
      launch_(launchFor(project, {}, id_, workspace_)), before_(link::installedHooks(project)),
      hooks_(before_.value_or(link::Hooks())), summary_(makeParagraph("summary")),
      problem_(makeParagraph("problem", "error")),
      command_(named(new QLineEdit(toQt(launch_.command)), "command", tr("Godot's command"))),
      scene_(named(new QComboBox, "scene", tr("Scene"))),
      endings_(named(new QTreeWidget, "endings", tr("Ends on"))),
      starts_(named(new QComboBox, "starts", tr("Starts with"))),
      score_(named(new QComboBox, "score", tr("Score"))), form_(makeForm()) {
    setWindowTitle(tr("Link a Godot project"));
    summary_->setText(
        tr("Feelbench will write its add-on into %1, as addons/feelbench and override.cfg, and start "
           "the game once without a display. Your scripts and scenes stay as they are, and the add-on "
           "does nothing in a release build.")
            .arg(toQt(textOf(launch_.folder))));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    next_ = named(buttons->addButton(tr("Write the add-on"), QDialogButtonBox::AcceptRole), "next");
    if (before_)
        buttons->addButton(makePushButton(tr("&Remove the add-on"), "remove", this,
                                          [this] {
                                              before_.reset();
                                              isRead_ = true;
                                              reject();
                                          }),
                           QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &GodotDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &GodotDialog::reject);
    setLayout(makeColumn({summary_,
                          makeRow({makeLabel(command_->accessibleName()), {command_, 1}}),
                          {form_, 1},
                          problem_,
                          buttons}));
    resizeWithinScreen(*this, {680, 200});
    showState(false, {});
}

QWidget* GodotDialog::makeForm() {
    endings_->setHeaderLabels({tr("A death"), tr("A win")});
    endings_->setRootIsDecorated(false);
    endings_->header()->setStretchLastSection(false);
    endings_->header()->setSectionResizeMode(kDeath, QHeaderView::Stretch);
    connect(scene_, &QComboBox::activated, this, [this] {
        hooks_ = {.scene = chosenKey(*scene_), .ends = {}, .wins = {}, .starts = {}, .score = {}};
        read();
    });
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    for (QWidget* control : std::initializer_list<QWidget*>{scene_, starts_, endings_, score_})
        form->addRow(control->accessibleName(), control);
    return makePanel(form);
}

void GodotDialog::showState(bool isBusy, const QString& problem) {
    for (QWidget* control : std::initializer_list<QWidget*>{command_, next_})
        control->setEnabled(!isBusy);
    form_->setEnabled(!isBusy);
    form_->setVisible(scene_->count() > 0);
    next_->setFocus();
    problem_->setText(problem);
    problem_->setHidden(problem.isEmpty());
}

void GodotDialog::read() {
    launch_.command = command_->text().toStdString();
    isRead_ = true;
    showState(true, {});
    summary_->setText(tr("Godot is reading the project…"));
    const auto work = [launch = launch_, hooks = hooks_](Job::Link& link) {
        link::installAddOn(launch.folder, hooks);
        return greet(launch, link.stop());
    };
    job_.start(work, [this](const Attempt<link::Hello>& attempt) {
        summary_->setText(
            tr("The game could not be read. The command is Godot 4's program, by its full path if need be."));
        if (attempt.value)
            offer(*attempt.value);
        showState(false, attempt.value && !attempt.value->problems.empty()
                             ? asSentence(joined(attempt.value->problems, "; "))
                             : attempt.problem);
    });
}

void GodotDialog::offer(const link::Hello& hello) {
    const link::Hello::Candidates& found = hello.candidates;
    if (hooks_.ends.empty() && hooks_.wins.empty()) {
        if (const std::string death =
                firstNamedLike(found.endings, "hit|died?|dead|death|killed|crashed|game_over");
            !death.empty())
            hooks_.ends = {death};
        hooks_.starts = firstNamedLike(found.methods, "new_game|start_game");
        hooks_.score = firstNamedLike(found.properties, "score|points");
    }
    offerHooks(*scene_, tr("The main scene"), found.scenes, hooks_.scene);
    offerHooks(*starts_, tr("Its scene"), found.methods, hooks_.starts);
    offerHooks(*score_, tr("(none)"), found.properties, hooks_.score);

    std::vector<std::string> all = hooks_.ends;
    for (const auto* more : {&std::as_const(hooks_.wins), &found.endings})
        std::ranges::copy_if(*more, std::back_inserter(all),
                             [&all](const std::string& one) { return std::ranges::count(all, one) == 0; });
    endings_->clear();
    for (const std::string& hook : all) {
        auto* item = new QTreeWidgetItem(endings_, {toQt(hook)});
        item->setCheckState(kDeath, std::ranges::count(hooks_.ends, hook) > 0 ? Qt::Checked : Qt::Unchecked);
        item->setCheckState(kWin, std::ranges::count(hooks_.wins, hook) > 0 ? Qt::Checked : Qt::Unchecked);
    }
    QStringList said{tr("The game has %1. Say what a run is: each choice is a node and a name, and “.” is "
                        "the scene's root.")
                         .arg(toQt(counted(std::ssize(hello.parameters), "parameter")))};
    for (const std::string& warning : hello.warnings)
        said << asSentence(warning);
    summary_->setText(said.join(u'\n'));
    resizeWithinScreen(*this, {680, 560});
    next_->setText(before_ ? tr("Update the game") : tr("Add the game"));
}

link::Hooks GodotDialog::chosenHooks() const {
    link::Hooks hooks{chosenKey(*scene_), {}, {}, chosenKey(*starts_), chosenKey(*score_)};
    for (int row = 0; row < endings_->topLevelItemCount(); ++row) {
        const QTreeWidgetItem& item = *endings_->topLevelItem(row);
        if (item.checkState(kWin) == Qt::Checked)
            hooks.wins.push_back(item.text(kDeath).toStdString());
        else if (item.checkState(kDeath) == Qt::Checked)
            hooks.ends.push_back(item.text(kDeath).toStdString());
    }
    return hooks;
}

void GodotDialog::accept() {
    if (scene_->count() == 0) {
        read();
        return;
    }
    launch_.command = command_->text().toStdString();
    showState(true, {});
    const auto work = [launch = launch_, hooks = chosenHooks(), id = id_,
                       where = workspace_](Job::Link& link) {
        link::installAddOn(launch.folder, hooks);
        const link::Hello hello = greetToAdd(launch, link.stop());
        GameDraft draft = draftOfHello(hello, launch, where, id);
        if (draft.isNew)
            draft.game.picks = {""};
        const GameAdded added = addGame(draft, draft.usualChoice(), where);
        saveLink(where, added.game, hello, launch);
        return added.preset;
    };
    job_.start(work, [this](const Attempt<std::string>& attempt) {
        showState(false, attempt.problem);
        preset_ = attempt.value.value_or("");
        if (attempt.value)
            QDialog::accept();
    });
}

/// The project is left as it was found.
void GodotDialog::reject() {
    job_.stop();
    job_.finishWithin(std::chrono::seconds(5));
    if (isRead_ && preset_.empty())
        prompts::attempt(this, [this] {
            if (before_)
                link::installAddOn(launch_.folder, *before_);
            else
                link::removeAddOn(launch_.folder);
        });
    QDialog::done(preset_.empty() ? Rejected : Accepted);
}

} // namespace feelbench
