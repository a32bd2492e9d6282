#pragma once

#include "app/gui/presets/DocumentManager.h"

class QAction;

namespace feelbench {

/// The ways into a window for outside files: the Import commands, and whatever is dropped on it.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(DocumentManager& documents, GameList games, std::filesystem::path database, QWidget* window);

    QAction* projectAction() const { return project_; }
    QAction* fileAction() const { return file_; }

    /// Opens a preset file, imports a log of runs, and takes anything else for Unity's.
    void open(const QString& path);

signals:
    void presetImported();
    void runsImported();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openLogs(const QStringList& paths);

    DocumentManager& documents_;
    GameList games_;
    std::filesystem::path database_;
    QWidget* window_;
    QAction* project_;
    QAction* file_;
};

} // namespace feelbench
