#pragma once

#include <QObject>

#include <filesystem>

class QAction;

namespace feelbench {

class MainWindow;

/// The ways into a window for outside files: the Import commands, and whatever is dropped on it.
class Importer : public QObject {
    Q_OBJECT

public:
    explicit Importer(MainWindow& window);

    QAction* projectAction() const { return project_; }
    QAction* fileAction() const { return file_; }
    QAction* rereadAction() const { return reread_; }
    QAction* logsAction() const { return logs_; }

    /// Opens a preset file, imports a log of runs, and takes anything else for Unity's.
    void open(const QString& path);

signals:
    void presetImported();
    void runsImported();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openProject(const std::filesystem::path& path);
    void addGame(const std::filesystem::path& path, const std::string& id);
    void reread();
    void openLogs(const QStringList& paths);

    MainWindow& window_;
    QAction* project_;
    QAction* file_;
    QAction* reread_;
    QAction* logs_;
};

} // namespace feelbench
