#include "app/gui/unity/Importer.h"

#include "app/gui/common/Prompts.h"
#include "app/gui/csv/RunFiles.h"
#include "app/gui/unity/ImportReviewDialog.h"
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

Importer::Importer(DocumentManager& documents, GameList games, std::filesystem::path database,
                   QWidget* window)
    : QObject(window), documents_(documents), games_(games), database_(std::move(database)), window_(window),
      project_(new QAction(tr("Import a &Unity project…"), this)),
      file_(new QAction(tr("Import a Unity &scene or asset…"), this)) {
    project_->setObjectName("importUnity");
    project_->setIconText(tr("Import…"));
    project_->setShortcut(Qt::CTRL | Qt::Key_I);
    project_->setToolTip(
        tr("Make a preset from a Unity project. You can also drop its folder on the window."));
    connect(project_, &QAction::triggered, this,
            [this] { open(QFileDialog::getExistingDirectory(window_, tr("Import a Unity project"))); });
    connect(file_, &QAction::triggered, this, [this] {
        open(QFileDialog::getOpenFileName(window_, tr("Import from Unity"), {},
                                          tr("Unity files (*.unity *.prefab *.asset)")));
    });

    // The 3D view and the text boxes would keep a drop to themselves, so it is caught before any widget.
    window_->setAcceptDrops(true);
    qApp->installEventFilter(this);
}

void Importer::open(const QString& path) {
    if (path.isEmpty())
        return;
    const QFileInfo info(path);
    const QString suffix = info.isDir() ? QString() : info.suffix().toLower();
    const std::filesystem::path file = pathFromText(path.toStdString());
    if (suffix == u"json") {
        prompts::attempt(window_, [&] {
            QStringList warnings;
            for (const std::string& warning : documents_.open(file))
                warnings << asSentence(warning);
            if (!warnings.isEmpty())
                prompts::tell(window_, warnings.join(u'\n'));
        });
    } else if (isLog(path)) {
        openLogs({path});
    } else if (ImportReviewDialog(file, games_, documents_, window_).exec() == QDialog::Accepted) {
        emit presetImported();
    }
}

void Importer::openLogs(const QStringList& paths) {
    importRunsFrom(paths, window_, database_, games_, [this] { emit runsImported(); });
}

bool Importer::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    const auto* target = qobject_cast<QWindow*>(watched);
    const QWindow* ours = window_->windowHandle();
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
