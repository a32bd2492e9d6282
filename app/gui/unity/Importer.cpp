#include "app/gui/unity/Importer.h"

#include "app/core/project/ProjectFolders.h"
#include "app/gui/MainWindow.h"
#include "app/gui/common/Prompts.h"
#include "app/gui/csv/ImportDialog.h"
#include "app/gui/csv/RunFiles.h"
#include "app/gui/link/GodotDialog.h"
#include "app/gui/presets/GamePicker.h"
#include "app/gui/unity/AddGameDialog.h"
#include "app/gui/unity/ImportReviewDialog.h"
#include "presets/games/AddedGame.h"
#include "simcore/files/Files.h"
#include "widgets/Convert.h"

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QTimer>
#include <QWindow>

namespace feelbench {

Importer::Importer(MainWindow& window)
    : QObject(&window), window_(window), project_(new QAction(tr("Import a &Unity or Godot project…"), this)),
      file_(new QAction(tr("Import a Unity &scene or asset…"), this)),
      reread_(new QAction(tr("Read the project &again, or pick fields…"), this)),
      logs_(new QAction(tr("&Import runs…"), this)) {
    reread_->setObjectName("readAgain");
    connect(reread_, &QAction::triggered, this, [this] { prompts::attempt(&window_, [this] { reread(); }); });
    logs_->setObjectName("importRuns");
    connect(logs_, &QAction::triggered, this, [this] { openLogs(askForLogs(&window_)); });
    project_->setObjectName("importUnity");
    project_->setIconText(tr("Import…"));
    project_->setShortcut(Qt::CTRL | Qt::Key_I);
    project_->setToolTip(tr("Tune any Unity or Godot project. You can also drop its folder on the window."));
    connect(project_, &QAction::triggered, this,
            [this] { open(QFileDialog::getExistingDirectory(&window_, tr("Import a project"))); });
    connect(file_, &QAction::triggered, this, [this] {
        open(QFileDialog::getOpenFileName(&window_, tr("Import from Unity"), {},
                                          tr("Unity files (*.unity *.prefab *.asset)")));
    });

    // The 3D view and the text boxes would keep a drop to themselves, so it is caught before any widget.
    window_.setAcceptDrops(true);
    qApp->installEventFilter(this);
}

void Importer::open(const QString& path) {
    if (path.isEmpty())
        return;
    const QFileInfo info(path);
    const QString suffix = info.isDir() ? QString() : info.suffix().toLower();
    const std::filesystem::path file = pathFromText(path.toStdString());
    if (suffix == u"json") {
        prompts::attempt(&window_, [&] {
            QStringList warnings;
            for (const std::string& warning : window_.documents().open(file))
                warnings << asSentence(warning);
            if (!warnings.isEmpty())
                prompts::tell(&window_, warnings.join(u'\n'));
        });
    } else if (isLog(path)) {
        openLogs({path});
    } else {
        prompts::attempt(&window_, [&] { openProject(file); });
    }
}

void Importer::openProject(const std::filesystem::path& path) {
    if (const auto folder = path.filename() == "project.godot" ? path.parent_path() : path;
        link::isGodotProject(folder)) {
        addGame(folder, {});
        return;
    }
    const Workspace& workspace = window_.workspace();
    if (const std::string id = gameReadFrom(path, workspace); !id.empty()) {
        addGame(path, id);
        return;
    }
    ImportReviewDialog review(path, workspace.games, window_.documents(), &window_);
    const int answer = review.exec();
    if (answer == ImportReviewDialog::kAsOwnGame)
        addGame(path, {});
    if (answer != QDialog::Accepted)
        return;
    emit presetImported();
    if (const Preset& preset = window_.documents().current().edited(); preset.project)
        rememberProject(ProjectKey::ofPreset(preset, workspace, workspace.presets()), review.root());
}

void Importer::addGame(const std::filesystem::path& path, const std::string& id) {
    const auto presetFrom = [](auto&& dialog) {
        return dialog.exec() == QDialog::Accepted ? dialog.preset() : "";
    };
    const std::string name = link::isGodotProject(path)
                                 ? presetFrom(GodotDialog(path, window_.workspace(), id, &window_))
                                 : presetFrom(AddGameDialog(path, window_.workspace(), id, &window_));
    if (name.empty())
        return;
    window_.reloadGames();
    DocumentManager& documents = window_.documents();
    documents.reload();
    // Whoever was tuning that game goes on with the preset in hand.
    if (Document* preset = documents.find(name);
        preset && preset->edited().game != documents.current().edited().game)
        documents.select(*preset);
}

void Importer::reread() {
    const std::string id = window_.documents().current().edited().game->info().id;
    const auto project = rememberedProject(ProjectKey::ofGame(window_.workspace(), id));
    if (std::error_code ignored; project && std::filesystem::exists(*project, ignored))
        addGame(*project, id);
    else if (const QString chosen = QFileDialog::getExistingDirectory(&window_, tr("Your project's folder"));
             !chosen.isEmpty())
        addGame(pathFromText(chosen.toStdString()), id);
}

void Importer::openLogs(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    std::vector<std::filesystem::path> files;
    for (const QString& path : paths)
        files.push_back(pathFromText(path.toStdString()));
    const GameDescription* current = window_.documents().current().edited().game;
    ImportDialog dialog(window_.workspace(), std::move(files), asAdded(current) ? current->info().id : "",
                        &window_);
    if (dialog.exec() != QDialog::Accepted)
        return;
    window_.reloadGames();
    if (const GameDescription* game = gameWithId(window_.games(), dialog.game());
        game != nullptr && game != window_.documents().current().edited().game)
        selectGame(*game, window_.documents(), window_.settings());
    emit runsImported();
    if (!dialog.wentAsShown())
        prompts::tell(&window_, dialog.summary());
}

bool Importer::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    const auto* target = qobject_cast<QWindow*>(watched);
    const QWindow* ours = window_.windowHandle();
    if (target == nullptr || ours == nullptr || QApplication::activeModalWidget() != nullptr ||
        (target != ours && !ours->isAncestorOf(target, QWindow::ExcludeTransients)))
        return false;

    auto* drop = static_cast<QDropEvent*>(event);
    QStringList paths;
    for (const QUrl& url : drop->mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    if (paths.isEmpty())
        return false;

    drop->setDropAction(Qt::CopyAction); // after a move, the file manager would delete the project
    drop->accept();
    if (type == QEvent::Drop) // later, because the file manager waits for this event to end
        QTimer::singleShot(0, this, [this, paths] {
            QStringList logs;
            for (const QString& path : paths) {
                if (isLog(path))
                    logs << path;
                else
                    open(path);
            }
            openLogs(logs);
        });
    return true;
}

} // namespace feelbench
