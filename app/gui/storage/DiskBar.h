#pragma once

#include <QFrame>
#include <QPointer>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace feelbench {

class Document;
class DocumentManager;

/// Keeps documents in step with their folders. It says what other programs have done there, and asks what is
/// to become of unsaved edits that are in the way. It is hidden while it has nothing to say.
class DiskBar : public QFrame {
    Q_OBJECT

public:
    /// Nothing is reloaded while `mustWait` says so, or under a dialog or a menu.
    DiskBar(std::vector<DocumentManager*> managers, const std::function<bool()>& mustWait);

    QString text() const;

private:
    void addChoice(const QString& text, const char* name, const QString& help, std::function<void()> work);
    void takeNews(const QStringList& reloaded, const QStringList& removed);
    void refresh();
    void say(const QString& text, const QStringList& choices);
    void showDifferences();

    std::vector<DocumentManager*> managers_;
    QLabel* label_;
    QHBoxLayout* row_;
    QString news_;

    // What the question on show is about.
    DocumentManager* documents_ = nullptr;
    QPointer<Document> document_;
};

} // namespace feelbench
